// What a problem's adapter.hpp may use.
#pragma once

#include <cstdlib>
#include <string>

#include "host.hpp"

namespace judge {

// Ends the case as a wrong answer.
[[noreturn]] inline void reject(const std::string& sentence) {
    if (host != nullptr) host->reject(sentence.c_str());
    std::abort();  // called while the globals were being initialised
}

// How often a solution may call a function of a hidden API.
class Budget {
public:
    Budget() = default;
    Budget(const char* function, long long most)
        : function_(function), most_(most) {}

    void spend() {
        if (++spent_ <= most_) return;
        reject(std::string("it called ") + function_ + " more than " +
               std::to_string(most_) + " times.");
    }

private:
    const char* function_ = "the API";
    long long most_ = 0;
    long long spent_ = 0;
};

}  // namespace judge
