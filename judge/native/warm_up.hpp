// Never called. Using the everyday containers here instantiates their
// templates inside the precompiled header, instead of after every edit.
#pragma once

#include <algorithm>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace judge_warm_up {

template <class Element>
void sequence(Element element, int count) {
    using Vector = std::vector<Element>;
    Vector empty, sized(count), filled(count, element), listed{element};
    Vector copied(filled), moved(std::move(listed));
    empty = sized;
    empty = Vector();
    empty.push_back(element);
    empty.push_back(Element());
    empty.emplace_back(element);
    empty.emplace_back(Element());
    empty.pop_back();
    empty.resize(count);
    empty.resize(count, element);
    empty.assign(count, element);
    empty.reserve(count);
    empty.clear();
    copied[0] = moved.back();
    for (auto&& each : copied) each = element;
    for (const auto& each : std::as_const(copied)) element = each;
}

template <class Set>
bool set(typename Set::key_type key) {
    Set keys;
    keys.insert(key);
    keys.insert(typename Set::key_type());
    keys.emplace(key);
    keys.erase(key);
    keys.clear();
    return keys.count(key) || keys.find(key) != keys.end();
}

template <class Map>
bool map(typename Map::key_type key) {
    Map values;
    values[key] = values[typename Map::key_type()];
    values.erase(key);
    values.clear();
    return values.count(key) || values.find(key) != values.end();
}

inline void everything() {
    using std::string, std::vector;
    sequence<int>({}, 1);
    sequence<char>({}, 1);
    sequence<bool>({}, 1);
    sequence<string>({}, 1);
    sequence<std::pair<int, int>>({}, 1);
    sequence<vector<int>>({}, 1);
    sequence<vector<char>>({}, 1);
    sequence<vector<bool>>({}, 1);
    sequence<vector<string>>({}, 1);
    sequence<std::unordered_set<char>>({}, 1);
    set<std::set<int>>({});
    set<std::set<char>>({});
    set<std::unordered_set<int>>({});
    set<std::unordered_set<char>>({});
    map<std::map<int, int>>({});
    map<std::unordered_map<int, int>>({});
    map<std::unordered_map<int, bool>>({});

    vector<int> numbers(2);
    std::sort(numbers.begin(), numbers.end());
    string text(2, '.');
    text += text + "." + '.' + text.substr(1) + std::to_string(1);
    std::queue<int>().push(1);
    std::stack<int>().push(1);
}

}  // namespace judge_warm_up
