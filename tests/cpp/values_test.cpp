// The driver's reading and writing of values.
#include <gtest/gtest.h>

#include <cstdio>

#include "driver/read.hpp"
#include "driver/write.hpp"
#include "values/list.hpp"
#include "values/tree.hpp"

namespace {

using std::string, std::vector;

template <class Value>
Value parsed(const string& text) {
    Value value{};
    judge::Reader(text).read_line(value);
    return value;
}

template <class Value>
string written(const Value& value) {
    FILE* file = std::tmpfile();
    judge::Report report(fileno(file));
    judge::Writer(report).write(value);
    report.end_line();
    string text(lseek(fileno(file), 0, SEEK_CUR) - 1, '\0');
    std::rewind(file);
    EXPECT_EQ(std::fread(text.data(), 1, text.size(), file), text.size());
    std::fclose(file);
    return text;
}

template <class Value>
void expect_round_trip(const string& text) {
    EXPECT_EQ(written(parsed<Value>(text)), text);
}

TEST(Values, IntegersKeepTheirExtremes) {
    expect_round_trip<vector<int>>("[-2147483648,0,2147483647]");
    expect_round_trip<long long>("-9223372036854775808");
    expect_round_trip<uint32_t>("4294967295");
}

TEST(Values, DoublesAreExact) {
    EXPECT_EQ(parsed<double>(written(0.1 + 0.2)), 0.1 + 0.2);
    EXPECT_EQ(written(-HUGE_VAL), "-Infinity");
}

TEST(Values, DoublesAreShortAndStayDoubles) {
    expect_round_trip<vector<double>>("[0.1,2.0,-0.0,1e+300]");
}

TEST(Values, VectorsNest) {
    expect_round_trip<vector<vector<bool>>>("[[],[true,false]]");
    expect_round_trip<vector<vector<char>>>(R"([["]",","],["\""]])");
}

TEST(Values, TextKeepsEveryByte) {
    EXPECT_EQ(parsed<string>(R"("a\n\\\u0001é")"), "a\n\\\1é");
    string bytes;
    for (int byte = 0; byte < 256; ++byte) bytes += static_cast<char>(byte);
    EXPECT_EQ(parsed<string>(written(bytes)), bytes);
    EXPECT_EQ(written(bytes).find('\n'), string::npos);
}

TEST(Values, AnAnswerMayOutgrowTheBuffer) {
    const vector<int> many(100'000, 7);
    EXPECT_EQ(parsed<vector<int>>(written(many)), many);
}

// Static, since the driver never frees nodes and LeakSanitizer would object.
TEST(Values, ListsAndTreesUseTheSitesNotation) {
    static const ListNode* list = parsed<ListNode*>("[1,2]");
    EXPECT_EQ(list->next->val, 2);
    EXPECT_EQ(written(list), "[1,2]");
    static const TreeNode* tree = parsed<TreeNode*>("[1,null,2,3]");
    EXPECT_EQ(tree->right->left->val, 3);
    EXPECT_EQ(written(tree), "[1,null,2,3]");
    expect_round_trip<TreeNode*>("[]");
}

TEST(Values, ACycleEndsTheRun) {
    ListNode node(1);
    node.next = &node;
    judge::Report report(STDERR_FILENO);
    EXPECT_DEATH(judge::Writer(report).write(&node), "fault wrong .* cycle");
}

TEST(Values, ATreeMayShareASubtreeButNotHoldItself) {
    TreeNode leaf(3);
    TreeNode middle(2, &leaf, &leaf);
    TreeNode root(1, &leaf, &middle);
    EXPECT_EQ(written(&root), "[1,3,2,null,null,3,3]");
    middle.right = &root;
    judge::Report report(STDERR_FILENO);
    EXPECT_DEATH(judge::Writer(report).write(&root), "fault wrong .* cycle");
}

}  // namespace
