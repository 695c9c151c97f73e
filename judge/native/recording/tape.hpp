// The lines that carry the steps to the judge, and how long they are together.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "../driver/report.hpp"

namespace judge {

class Tape {
public:
    explicit Tape(Report& report) : report_(report) {}

    [[nodiscard]] long bytes() const { return bytes_; }

    // The fields become a JSON list.
    void send(std::string_view label, std::string_view fields) {
        bytes_ += static_cast<long>(fields.size() + sizeof "[],");
        for (const std::string_view part : {label, {" ["}, fields, {"]"}}) {
            report_.put(part);
        }
        report_.end_line();
    }

    // The line's place among those with its label. It is sent only once.
    long number_of(std::string_view label, std::string fields) {
        auto& known = numbers_[label];
        const auto [line, is_new] = known.try_emplace(
            std::move(fields), static_cast<long>(known.size()));
        if (is_new) send(label, line->first);
        return line->second;
    }

private:
    Report& report_;
    long bytes_ = 0;
    std::map<std::string_view, std::unordered_map<std::string, long>> numbers_;
};

}  // namespace judge
