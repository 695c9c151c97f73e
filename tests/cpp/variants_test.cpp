// Every variant, compiled alone, on its problem's committed cases. The list of
// them comes from the manifests, by way of variants.py.
#include <dlfcn.h>
#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "job.hpp"

namespace {

using std::string;

struct Variant {
    string name;
    string problem;
    string driver;
};

string path_of(const string& name) { return VARIANTS_FOLDER "/" + name; }

string text_of(const string& name) {
    std::ostringstream text;
    text << std::ifstream(path_of(name)).rdbuf();
    return text.str();
}

std::vector<Variant> variants() {
    std::vector<Variant> found;
    std::istringstream lines(text_of("variants.txt"));
    for (Variant each; lines >> each.name >> each.problem >> each.driver;) {
        found.push_back(each);
    }
    return found;
}

// All the cases in one process with nothing reset, as on the site.
string request_for(const string& inputs, long cases) {
    string request = std::to_string(cases) + "\ntrue\n0\n0\nfalse\n";
    for (long index = 0; index < cases; ++index) request += "9000000000\n";
    return request + inputs;
}

[[noreturn]] void drive(const Variant& variant, const string& request) {
    alarm(120);
    void* driver = dlopen(path_of(variant.driver + ".so").c_str(), RTLD_NOW);
    if (driver == nullptr) std::abort();
    const string library = path_of(variant.name + ".so");
    const int report = creat(path_of(variant.name + ".report").c_str(), 0644);
    judge::Meter meter;
    reinterpret_cast<judge::Driver>(dlsym(driver, "judge_drive"))(
        {library.c_str(), request, report, 8 << 20, false, &meter});
    _exit(0);
}

string answers_in(const string& report) {
    const string label = "answer ";
    string answers;
    std::istringstream lines(report);
    for (string line; std::getline(lines, line);) {
        if (line.starts_with(label))
            answers += line.substr(label.size()) + '\n';
    }
    return answers;
}

// Only the judge knows which other orders and answers are right too.
bool judge_accepts(const Variant& variant, const string& answers) {
    const string file = path_of(variant.name + ".answers");
    std::ofstream(file) << answers;
    const string command =
        CHECK_COMMAND " " + variant.problem + " '" + file + "'";
    return std::system(command.c_str()) == 0;
}

class Variants : public testing::TestWithParam<Variant> {};

TEST_P(Variants, PassTheirCommittedCases) {
    const Variant& variant = GetParam();
    const string expected = text_of(variant.name + ".ans");
    const long cases = std::count(expected.begin(), expected.end(), '\n');
    ASSERT_GT(cases, 0);

    const pid_t child = fork();
    if (child == 0) {
        drive(variant, request_for(text_of(variant.name + ".in"), cases));
    }
    int status = -1;
    waitpid(child, &status, 0);
    const string report = text_of(variant.name + ".report");
    ASSERT_EQ(status, 0) << report;
    const string answers = answers_in(report);
    EXPECT_TRUE(answers == expected || judge_accepts(variant, answers));
}

INSTANTIATE_TEST_SUITE_P(Bundled, Variants, testing::ValuesIn(variants()),
                         [](const auto& test) { return test.param.name; });

}  // namespace
