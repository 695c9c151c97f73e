// The variants of each problem, which add themselves as the tests start.
#pragma once

#include <map>
#include <string>
#include <vector>

using Board = std::vector<std::vector<char>>;
using Boards = std::vector<std::vector<std::string>>;

template <class Function>
std::map<std::string, Function*>& ladder() {
    static std::map<std::string, Function*> variants;
    return variants;
}

template <class Function>
std::vector<std::string> names_on_ladder() {
    std::vector<std::string> names;
    for (const auto& [name, _] : ladder<Function>()) names.push_back(name);
    return names;
}

using Solver = void(Board&);
using Lister = Boards(int);
using Counter = int(int);
