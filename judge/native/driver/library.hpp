// The compiled solution as a loaded library. Loading it again is what gives a
// call fresh globals and statics without the cost of a fresh process.
#pragma once

#include <dlfcn.h>

#include "../job.hpp"
#include "image.hpp"
#include "report.hpp"

namespace judge {

class Library {
public:
    // The sanitizer would take a snapshot for a read past a global's end.
    Library(const Job& job, Report& report)
        : path_(job.library), report_(report), may_snapshot_(!job.sanitized) {}

    // Runs the initialisers of the solution's globals.
    void load() {
        handle_ = dlopen(path_, RTLD_NOW);
        void* symbol = handle_ ? dlsym(handle_, "judge_call") : nullptr;
        if (symbol == nullptr) report_.fault("load", dlerror());
        entry_ = reinterpret_cast<Entry>(symbol);
        if (may_snapshot_) image_ = Image(path_);
    }

    // Takes a pointer to each argument, then one to the result.
    void call(void* const* slots) const {
        if (observe_ != nullptr) return observe_(entry_, slots, report_);
        entry_(slots);
    }

    // Undoes whatever earlier calls left behind. False if that is impossible.
    bool reset() {
        if (image_.is_untouched()) return true;
        dlclose(handle_);
        if (dlopen(path_, RTLD_NOW | RTLD_NOLOAD) != nullptr) return false;
        load();
        image_.page_in();
        return true;
    }

private:
    using Entry = void (*)(void* const*);
    using Observer = void (*)(Entry, void* const*, Report&);

    const char* path_;
    Report& report_;
    bool may_snapshot_;
    void* handle_ = nullptr;
    Entry entry_ = nullptr;
    // Only a launcher with an instrument has one; see instruments/.
    Observer observe_ =
        reinterpret_cast<Observer>(dlsym(RTLD_DEFAULT, "judge_observe"));
    Image image_;
};

}  // namespace judge
