// Looks at objects, follows their pointers, and lists those that have changed.
//
// A value is sent as a JSON string if it is a scalar, such as "3", "'a'" or
// "null"; as "@7" if it points to object 7; and otherwise as the number of a
// shape. Equal shapes share a number, so a grid that changes costs one row.
//
//   report   shape [KIND,[VALUE,...],LEFT_OUT,[FIELD,...]]
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "objects.hpp"
#include "scalars.hpp"
#include "tape.hpp"

namespace judge {

class Walker {
public:
    Walker(Tape& tape, Objects& objects) : tape_(tape), objects_(objects) {}

    // How many values have been read, as a measure of the time spent.
    [[nodiscard]] long work() const { return work_; }

    void begin_look() {
        ++look_;
        targets_seen_ = 0;
        elements_.clear();
        has_missed_elements_ = false;
    }

    void look_at(Object& object) {
        update(object);
        follow_pointers();
    }

    // For a value that is no object's, such as a result.
    std::string look_at(Value value) {
        std::string json = describe(value, kMostItems, false);
        follow_pointers();
        return json;
    }

    // The changes as "OBJECT,VALUE,OBJECT,VALUE".
    std::string end_look() {
        while (!iterated_.empty()) {
            Object& target = *iterated_.back();
            iterated_.pop_back();
            if (is_element(target.value)) {
                look_at(target);
            } else if (target.looked_at != look_) {
                note(target,
                     json_string(has_missed_elements_ ? "..."
                                                      : "end or invalid"));
            }
        }
        return std::exchange(changes_, {});
    }

private:
    static constexpr std::size_t kMostItems = 256;
    static constexpr std::size_t kMostRows = 64;
    static constexpr std::size_t kMostCells = 2048;  // in all rows together
    static constexpr long kMostTargets = 200;

    Tape& tape_;
    Objects& objects_;
    long look_ = 0;
    long work_ = 0;
    long targets_seen_ = 0;
    std::string changes_;
    std::vector<Object*> pointed_at_;
    std::vector<Object*> iterated_;
    std::vector<Split::Run> elements_;  // of each container in this look
    bool has_missed_elements_ = false;  // an iterator may lead to one of them

    // What was described before, by its bytes.
    using Seen = std::unordered_map<std::string, std::string>;
    std::unordered_map<const Type*, Seen> rows_;  // by the element's type
    Seen texts_;

    void update(Object& object) {
        if (object.looked_at == look_) return;
        note(object, object.is_freed ? json_string("freed")
                                     : describe(object.value, kMostCells,
                                                object.may_be_unset));
    }

    void note(Object& object, std::string json) {
        object.looked_at = look_;
        if (json == object.sent) return;
        if (!changes_.empty()) changes_ += ',';
        changes_ += std::to_string(object.number) + ',' + json;
        object.sent = std::move(json);
    }

    // Breadth first, so that it is the far end of a long list that is left out.
    void follow_pointers() {
        // NOLINTNEXTLINE(modernize-loop-convert): the loop appends to it
        for (std::size_t next = 0; next < pointed_at_.size(); ++next) {
            Object& target = *pointed_at_[next];
            if (target.looked_at == look_) continue;
            if (++targets_seen_ <= kMostTargets) {
                update(target);
            } else {
                // Not marked as looked at: a variable may yet name it.
                note(target, json_string("..."));
                target.looked_at = -1;
            }
        }
        pointed_at_.clear();
    }

    [[nodiscard]] bool is_element(Value value) const {
        return std::ranges::any_of(elements_, [&](const Split::Run& run) {
            return std::less_equal()(run.first.address, value.address) &&
                   std::less()(value.address, run[run.count].address);
        });
    }

    // `room` is about how many scalars the value may show.
    std::string describe(Value value, std::size_t room, bool may_be_unset) {
        ++work_;
        const Kind kind = value.type->kind;
        if (kind == Kind::kHidden) return json_string("...");
        if (may_be_unset && kind <= Kind::kPointer && is_unset(value)) {
            return json_string(kUnknown);
        }
        if (kind < Kind::kPointer) return json_string(scalar_text(value));

        const Type* element = value.type->element;
        const bool has_rows = element != nullptr && element->element != nullptr;
        const Split split(value,
                          std::min(room, has_rows ? kMostRows : kMostItems));
        if (!split.is_sound) return json_string(kUnknown);
        if (kind <= Kind::kOptional && split.runs.empty()) {
            return json_string(kind == Kind::kOptional ? "nullopt" : "...");
        }
        switch (kind) {
            case Kind::kOptional:
                return describe(split.runs[0].first, room, false);
            case Kind::kPointer:
                return describe_pointer(split.runs[0].first);
            case Kind::kIterator:
                return refer_to(split.runs[0].first, iterated_);
            case Kind::kText:
                elements_.push_back(split.runs[0]);
                return describe_text(split.runs[0], split.wanted);
            default:
                // What a container has allocated was never given the pattern.
                may_be_unset &= kind == Kind::kStruct || !value.type->split;
                return !may_be_unset && is_row(kind, split)
                           ? describe_row(split, room)
                           : describe_parts(kind, split, room, may_be_unset);
        }
    }

    // Whether it is a list of scalars that lie side by side, and are all shown.
    static bool is_row(Kind kind, const Split& split) {
        if (kind != Kind::kList || split.runs.size() != 1) return false;
        const Split::Run& run = split.runs[0];
        const Kind element = run.first.type->kind;
        return element != Kind::kHidden && element < Kind::kPointer &&
               run.count == split.total && run.count <= split.wanted;
    }

    // Most steps change no row, so one that was seen is known by its bytes.
    std::string describe_row(const Split& split, std::size_t room) {
        const Split::Run& run = split.runs[0];
        std::string bytes(run.count * run.first.type->size, '\0');
        if (!try_copy(bytes.data(), run.first.address, bytes.size())) {
            return describe_parts(Kind::kList, split, room, false);
        }
        std::string& json = rows_[run.first.type][std::move(bytes)];
        if (json.empty()) {
            json = describe_parts(Kind::kList, split, room, false);
        } else {
            elements_.push_back(run);
            work_ += static_cast<long>(run.count);
        }
        return json;
    }

    std::string describe_pointer(Value target) {
        if (target.address == nullptr) return json_string("null");
        if (char byte; !try_copy(&byte, target.address, 1)) {
            return json_string("invalid");
        }
        if (target.type->kind != Kind::kChar) {
            return refer_to(target, pointed_at_);
        }
        std::size_t length = 0;
        guard::attempt([&] {
            length = strnlen(static_cast<const char*>(target.address),
                             kMostItems + 1);
        });
        return describe_text({target, length, nullptr}, kMostItems);
    }

    std::string refer_to(Value target, std::vector<Object*>& waiting) {
        waiting.push_back(&objects_.at(target));
        return json_string('@' + std::to_string(waiting.back()->number));
    }

    std::string describe_text(const Split::Run& run, std::size_t most) {
        std::string bytes(std::min(run.count, most), '\0');
        if (!try_copy(bytes.data(), run.first.address, bytes.size())) {
            return json_string(kUnknown);
        }
        const auto described = [&] {
            return shape(Kind::kText, json_string(spelled(bytes, R"(\")")),
                         run.count - bytes.size(), "");
        };
        if (run.count > most) return described();
        std::string& json = texts_[bytes];
        if (json.empty()) json = described();
        return json;
    }

    std::string describe_parts(Kind kind, const Split& split, std::size_t room,
                               bool may_be_unset) {
        const bool is_container = kind < Kind::kTuple;
        const std::size_t shown =
            is_container ? std::min(split.total, split.wanted) : split.total;
        const std::size_t room_for_each =
            is_container ? std::max<std::size_t>(room / (shown + !shown), 4)
                         : room;
        std::string items, names;
        std::size_t count = 0;
        for (const Split::Run& run : split.runs) {
            if (is_container) elements_.push_back(run);
            for (std::size_t at = 0; at < run.count && count < shown; ++at) {
                const char* comma = count++ == 0 ? "" : ",";
                items += comma + describe(run[at], room_for_each, may_be_unset);
                if (run.name != nullptr) names += comma + json_string(run.name);
            }
        }
        if (count < split.total && !split.runs.empty()) {
            const bool is_nested =
                split.runs[0].first.type->kind >= Kind::kText;
            has_missed_elements_ |= is_nested || split.runs.size() > 1;
        }
        return shape(kind, items, split.total - count, names);
    }

    std::string shape(Kind kind, const std::string& items, std::size_t left_out,
                      const std::string& names) {
        static constexpr const char* kNames[] = {"text", "list",  "set",
                                                 "map",  "stack", "queue",
                                                 "heap", "tuple", "struct"};
        const auto index =
            static_cast<int>(kind) - static_cast<int>(Kind::kText);
        return std::to_string(tape_.number_of(
            "shape", json_string(kNames[index]) + ",[" + items + "]," +
                         std::to_string(left_out) + ",[" + names + ']'));
    }
};

}  // namespace judge
