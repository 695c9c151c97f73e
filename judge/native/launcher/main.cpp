// Runs compilers and solutions, each request in a fresh, limited, confined
// child. Forking from here is several times cheaper than starting a program,
// and keeps the judge's own memory out of the child's figures.
//
//   greeting   ready FILES_GUARDED CALLS_GUARDED
//   request    CPU_US ASLEEP_US SIZE, then SIZE bytes: a command's words, each
//              ended by a zero byte, or the driver's request
//   reply      "prints SIZE", "report SIZE" or "sanitizer SIZE" and SIZE bytes,
//              any number of times, then: end HOW STATUS PEAK_BYTES STEP
//
// The launcher ends, and its child with it, when its input closes.

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#ifdef __linux__
#include <sys/personality.h>
#endif

#include <cstdint>
#include <new>
#include <string>

#include "../job.hpp"
#include "options.hpp"
#include "system.hpp"
#include "watch.hpp"

namespace judge {
namespace {

struct Pipe {
    int out = -1;
    int in = -1;
};

Pipe make_pipe() {
    int ends[2];
    if (pipe(ends) != 0) fail("pipe");
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    return {ends[0], ends[1]};
}

Pipe exits;

// Lowers the request to what the system allows, and returns what was set.
template <class Resource>
rlim_t set_limit(Resource resource, rlim_t wanted) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(wanted, limit.rlim_max);
    setrlimit(resource, &limit);
    return limit.rlim_cur;
}

// Room for the stack is laid out by exec, so a new size needs a second one.
void restart_with_stack(Options& options, char** argv) {
    options.stack_bytes = set_limit(RLIMIT_STACK, options.stack_bytes);
    if (std::getenv("JUDGE_STACK_READY") != nullptr) return;
    setenv("JUDGE_STACK_READY", "1", 1);
#ifdef __linux__
    // An older sanitizer dies at random where addresses have 32 random bits
    // (google/sanitizers 1614).
    if (options.sanitized) personality(personality(~0U) | ADDR_NO_RANDOMIZE);
#endif
    const char* program = options.become ? options.become : argv[0];
    execv(program, argv);
    fail(program);
}

Meter& fresh_meter() {
    static void* const shared =
        mmap(nullptr, sizeof(Meter), PROT_READ | PROT_WRITE,
             MAP_SHARED | MAP_ANON, -1, 0);
    if (shared == MAP_FAILED) fail("mmap");
    return *new (shared) Meter;
}

// Keeps their reports apart from prints. With g++, UBSan is a library of its
// own, which must be told separately, and may close its copy.
void redirect_sanitizers(int fd) {
    for (const char* name :
         {static_cast<const char*>(nullptr), "libubsan.so.1"}) {
        void* library = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
        void* set =
            library ? dlsym(library, "__sanitizer_set_report_fd") : nullptr;
        if (set) reinterpret_cast<void (*)(std::intptr_t)>(set)(dup(fd));
    }
}

Driver load_driver(const char* path) {
    void* library = dlopen(path, RTLD_NOW);
    void* entry = library ? dlsym(library, "judge_drive") : nullptr;
    if (entry == nullptr) fail("cannot load the driver", dlerror());
    return reinterpret_cast<Driver>(entry);
}

[[noreturn]] void run_command(const Options& options, TimeLimits time,
                              std::string& request, int report_fd) {
    // A compiler's own children are not sampled, but they inherit these.
    set_limit(RLIMIT_AS, options.memory_bytes);
    set_limit(RLIMIT_CPU, time.cpu_us / 1'000'000 + 1);
    std::vector<char*> words;
    for (size_t at = 0; at < request.size(); at = request.find('\0', at) + 1) {
        words.push_back(&request[at]);
    }
    words.push_back(nullptr);
    execv(request.c_str(), words.data());
    dup2(report_fd, STDERR_FILENO);
    fail(request.c_str());
}

void serve(const Options& options, const Confinement& confinement,
           Driver driver, TimeLimits time, std::string& request) {
    const Pipe prints = make_pipe();
    const Pipe report = make_pipe();
    const Pipe sanitizer = make_pipe();
    Meter& meter = fresh_meter();
    const pid_t launcher = getpid();
    const pid_t child = fork();
    if (child < 0) fail("fork");
    if (child == 0) {
        setpgid(0, 0);
        prepare_child(launcher);
        signal(SIGCHLD, SIG_DFL);
        signal(SIGPIPE, SIG_DFL);
        set_limit(RLIMIT_CORE, 0);
        set_limit(RLIMIT_FSIZE, options.file_bytes);
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(prints.in, STDOUT_FILENO);
        // Until the child is confined, a failure is ours, not the solution's.
        dup2(report.in, STDERR_FILENO);
        if (options.sanitized) redirect_sanitizers(sanitizer.in);
        confinement.enter();
        dup2(prints.in, STDERR_FILENO);
        for (int fd : {prints.in, prints.out, report.out, sanitizer.out,
                       exits.in, exits.out}) {
            close(fd);
        }
        if (driver == nullptr) run_command(options, time, request, report.in);
        driver({options.library, request, report.in,
                static_cast<size_t>(options.stack_bytes), options.sanitized,
                &meter});
        _exit(0);
    }
    close(prints.in);
    close(report.in);
    close(sanitizer.in);
    Watch(child, options, time, meter)
        .follow({"prints", prints.out, options.prints_bytes},
                {"report", report.out, options.report_bytes},
                {"sanitizer", sanitizer.out, options.report_bytes}, exits.out);
}

}  // namespace
}  // namespace judge

int main(int, char** argv) {
    using namespace judge;
    Options options = parse_options(argv + 1);
    if (options.driver) restart_with_stack(options, argv);
    const Driver driver =
        options.driver ? load_driver(options.driver) : nullptr;
    const Confinement confinement(options);

    exits = make_pipe();
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, [](int) {
        const int saved = errno;
        [[maybe_unused]] const ssize_t written = write(exits.in, "", 1);
        errno = saved;
    });
    // A stream of our own leaves nothing in stdin's buffer for a solution.
    FILE* requests = fdopen(STDIN_FILENO, "r");
    std::printf("ready %d %d\n", confinement.guards_files(),
                confinement.guards_calls());
    std::fflush(stdout);

    TimeLimits time{};
    size_t size = 0;
    while (std::fscanf(requests, "%ld %ld %zu%*c", &time.cpu_us,
                       &time.asleep_us, &size) == 3) {
        std::string request(size, '\0');
        if (std::fread(request.data(), 1, size, requests) != size) break;
        serve(options, confinement, driver, time, request);
    }
    _exit(0);
}
