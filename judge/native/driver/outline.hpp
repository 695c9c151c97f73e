// A problem's interface, as the compiled solution describes it to the driver.
//
//   FORM, then the entries' NAMES and TYPES, then the rules' NAMES and
//   OPERANDS, one JSON value a line. An entry's types are indices into the
//   driver's own list, with the result last, or -1 for void.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "../glue/host.hpp"
#include "clock.hpp"
#include "library.hpp"
#include "values.hpp"

namespace judge {

struct Outline {
    // A way into the solution: a method or a constructor.
    struct Entry {
        std::string name;
        std::vector<const Type*> parameters;
        const Type* result;
    };
    struct Rule {
        std::string name;
        std::vector<int> operands;
    };

    std::string form;
    std::vector<Entry> entries;
    std::vector<Rule> rules;

    Outline(std::string_view text, std::span<const Type* const> types) {
        Reader in(text);
        std::vector<std::string> entry_names, rule_names;
        std::vector<std::vector<int>> entry_types, operands;
        in.read_line(form);
        in.read_line(entry_names);
        in.read_line(entry_types);
        in.read_line(rule_names);
        in.read_line(operands);
        for (std::size_t at = 0; at < entry_names.size(); ++at) {
            Entry entry{entry_names[at], {}, nullptr};
            for (const int index : entry_types[at]) {
                entry.parameters.push_back(index < 0 ? nullptr : types[index]);
            }
            entry.result = entry.parameters.back();
            entry.parameters.pop_back();
            entries.push_back(entry);
        }
        for (std::size_t at = 0; at < rule_names.size(); ++at) {
            rules.push_back({rule_names[at], operands[at]});
        }
    }

    // Null if there is no rule of that name.
    [[nodiscard]] const Rule* rule(std::string_view name) const {
        for (const Rule& each : rules) {
            if (each.name == name) return &each;
        }
        return nullptr;
    }
};

// One case of one form of interface. It reads its input when it is made.
class Case : public Host {
public:
    Case(const Outline& outline, Library& library)
        : outline_(outline), library_(library), report_(library.report()) {}
    Case(const Case&) = delete;
    Case& operator=(const Case&) = delete;
    virtual ~Case() = default;

    // Returns the time that the solution took.
    virtual long run() = 0;
    virtual void write_answer() = 0;

    bool advance() override { return false; }
    void reject(const char* sentence) override {
        report_.fault("wrong", sentence);
    }

protected:
    const Outline& outline_;
    Library& library_;
    Report& report_;

    void* as_slot() { return static_cast<Host*>(this); }

    long timed_call(void* const* arguments) {
        return time_ns([&] { library_.call(arguments); });
    }
};

}  // namespace judge
