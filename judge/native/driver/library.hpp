// The compiled solution as a loaded library. Loading it again is what gives a
// call fresh globals and statics without the cost of a fresh process.
#pragma once

#include <cxxabi.h>
#include <dlfcn.h>

#include <cstring>
#include <string_view>

#include "../job.hpp"
#include "paging.hpp"
#include "report.hpp"
#include "snapshot.hpp"

namespace judge {

class Library {
public:
    Library(const Job& job, Report& report)
        : path_(job.library), report_(report) {}

    bool keeps_state = false;  // statics carry over, as on the site

    [[nodiscard]] void* symbol(const char* name) const {
        return dlsym(handle_, name);
    }
    [[nodiscard]] Report& report() const { return report_; }

    // Runs the initialisers of the solution's globals.
    void load() {
        handle_ = dlopen(path_, RTLD_NOW);
        void* entry = handle_ ? symbol("judge_call") : nullptr;
        if (entry == nullptr) fail_to_load(dlerror());
        entry_ = reinterpret_cast<Entry>(entry);
    }

    // Takes a pointer to each argument, then one to the result.
    void call(void* const* slots) const {
        if (observe_ != nullptr) return observe_(entry_, slots, report_);
        entry_(slots);
    }

    // Lets an instrument report on a case, once its values have been freed.
    void end_case() const {
        if (conclude_ != nullptr) conclude_(report_);
    }

    // To be called between load() and the first call.
    void take_snapshot() { snapshot_ = Snapshot(path_); }

    // Whether the calls since the snapshot are known to have left no trace.
    [[nodiscard]] bool is_as_loaded() const { return snapshot_.matches(); }

    // Undoes whatever earlier calls left behind. False if that is impossible.
    bool reset() {
        snapshot_ = {};  // the library may come back at another address
        dlclose(handle_);
        if (dlopen(path_, RTLD_NOW | RTLD_NOLOAD) != nullptr) return false;
        load();
        page_in(path_);
        return true;
    }

private:
    using Entry = void (*)(void* const*);
    using Observer = void (*)(Entry, void* const*, Report&);
    using Conclusion = void (*)(Report&);

    [[noreturn]] void fail_to_load(const char* error) const {
        constexpr std::string_view kSign = "undefined symbol: ";
        const char* symbol = std::strstr(error, kSign.data());
        if (symbol == nullptr) report_.fault("load", error);
        symbol += kSign.size();
        const char* name =
            abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr);
        report_.fault("undefined", name != nullptr ? name : symbol);
    }

    const char* path_;
    Report& report_;
    void* handle_ = nullptr;
    Entry entry_ = nullptr;
    Snapshot snapshot_;
    // Only a launcher with an instrument has one; see instruments/.
    Observer observe_ =
        reinterpret_cast<Observer>(dlsym(RTLD_DEFAULT, "judge_observe"));
    Conclusion conclude_ =
        reinterpret_cast<Conclusion>(dlsym(RTLD_DEFAULT, "judge_conclude"));
};

}  // namespace judge
