// A case that is one call. The slots are the arguments, the result and the
// host.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "../nodes.hpp"
#include "outline.hpp"

namespace judge {

class FunctionCase final : public Case {
public:
    FunctionCase(const Outline& outline, Library& library, Reader& input)
        : Case(outline, library), entry_(outline.entries.front()) {
        // Listing the nodes costs memory, which a plain problem need not pay.
        const bool is_plain = outline.rules.size() == 1;
        if (!is_plain || NodeMemory::is_watched()) input.track(&nodes_);
        for (const Type* type : entry_.parameters) {
            first_nodes_.push_back(nodes_.size());
            values_.read(type, input);
            input.skip("\n");
        }
        first_nodes_.push_back(nodes_.size());
        input.track(nullptr);
        values_.add_blank(entry_.result);
        slots_ = values_.addresses();
        slots_.push_back(as_slot());
        for (const auto& [name, operands] : outline.rules) {
            if (name == "cycle") cycle(operands);
            if (name == "join") join(operands);
        }
        nodes_.remember();
        for (const auto& [name, operands] : outline.rules) {
            if (name == "pick" || name == "seek") pick(operands);
        }
    }

    long run() override { return timed_call(slots_.data()); }

    void write_answer() override {
        Writer out(report_);
        if (outline_.rule("keep") != nullptr) require_unchanged_input(out);
        std::vector<const void*> originals;
        if (outline_.rule("copy") != nullptr) {
            originals = nodes_.unchanged();
            out.forbid(
                originals,
                "the copy is not deep: it holds a node of the original.");
        }
        write_judged_value(out);
        remark_on_deleted_input();
    }

private:
    using Operands = std::vector<int>;

    const Outline::Entry& entry_;
    InputNodes nodes_;
    std::vector<int> first_nodes_;  // for each parameter, its first in nodes_
    Values values_;
    std::vector<void*> slots_;
    std::deque<std::vector<void*>> picked_;

    // Null past the list's end.
    ListNode* list_node(int list, int position) {
        const int index = first_nodes_[list] + position;
        if (position < 0 || index >= first_nodes_[list + 1]) return nullptr;
        return static_cast<ListNode*>(nodes_.address(index));
    }

    // The links are described in problem/shapes/links.py.
    void cycle(const Operands& operands) {
        const int list = operands[0];
        ListNode* target = list_node(list, values_.get<int>(operands[1]));
        const int last = first_nodes_[list + 1] - first_nodes_[list] - 1;
        if (target != nullptr) list_node(list, last)->next = target;
    }

    void join(const Operands& operands) {
        if (values_.get<int>(operands[4]) == 0) return;
        ListNode* shared =
            list_node(operands[0], values_.get<int>(operands[1]));
        const int second = operands[2];
        ListNode* before = list_node(second, values_.get<int>(operands[3]) - 1);
        (before != nullptr ? before->next : values_.get<ListNode*>(second)) =
            shared;
    }

    void pick(const Operands& operands) {
        for (const int at : std::span(operands).subspan(1)) {
            const bool is_one = entry_.parameters[at] == &kTypeOf<int>;
            const auto wanted = is_one ? std::vector{values_.get<int>(at)}
                                       : values_.get<std::vector<int>>(at);
            std::vector<void*>& found = picked_.emplace_back();
            for (const int value : wanted) {
                found.push_back(node_with(value, operands[0]));
            }
            slots_[at] = is_one ? static_cast<void*>(found.data()) : &found;
        }
    }

    void* node_with(int value, int source) {
        for (int index = first_nodes_[source]; index < first_nodes_[source + 1];
             ++index) {
            if (nodes_.value(index) == value) return nodes_.address(index);
        }
        return new TreeNode(value);  // only `seek` lets a value be absent
    }

    void require_unchanged_input(Writer& out) const {
        for (int index = 0; index < nodes_.size(); ++index) {
            if (nodes_.is_unchanged(index)) continue;
            out.reject(
                "the input must be left as it was, but its node with the "
                "value " +
                std::to_string(nodes_.value(index)) + " was changed.");
        }
    }

    void write_judged_value(Writer& out) const {
        const std::size_t result = entry_.parameters.size();
        if (const auto* front = outline_.rule("front")) {
            const int at = front->operands[0];
            return entry_.parameters[at]->write_front(out, slots_[at],
                                                      values_.get<int>(result));
        }
        const bool by_value = outline_.rule("node value") != nullptr;
        if (!by_value && outline_.rule("node index") == nullptr) {
            return values_.write(outline_.rule("answer")->operands[0], out);
        }
        const void* node = values_.get<void*>(result);
        if (node == nullptr) return out.put(by_value ? "null" : "-1");
        out.inspect(node);
        const int index = nodes_.index_of(node);
        if (index < 0)
            out.reject("it returned a node that is not the input's own.");
        out.write(by_value ? nodes_.value(index) : index);
    }

    void remark_on_deleted_input() const {
        for (int index = 0; index < nodes_.size(); ++index) {
            if (!NodeMemory::is_dead(nodes_.address(index))) continue;
            return report_.remark(
                "It deletes nodes of the input. On many problems the site "
                "deletes them too, and would crash: unlink them instead.");
        }
    }
};

}  // namespace judge
