// Everyday uses of the library, which are never called or emitted. They are
// read twice, each time inside a namespace of their own: the prelude
// instantiates them once for all edits, and rehearsal.hpp loads them ahead.
//
// The templates return `auto`, so that they are instantiated on the spot and
// not at the end of the file. Only numbers and strings are compared or hashed,
// since a solution may define its own order or hash for any other type.
// Each further type adds to the time and memory of building the prelude.

template <class Element>
auto sequence(Element element, int count) {
    using Vector = std::vector<Element>;
    Vector empty, sized(count), filled(count, element), listed{element};
    Vector copied(filled), moved(std::move(listed)),
        part(filled.begin(), filled.end());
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
    copied.front() = std::as_const(moved)[0];
    for (auto&& each : copied) each = element;
    for (const auto& each : std::as_const(copied)) element = each;
    return empty.empty() || std::ssize(copied) > count;
}

inline bool algorithms(std::vector<int> range) {
    int element = range[0];
    std::sort(range.begin(), range.end());
    std::reverse(range.begin(), range.end());
    std::fill(range.begin(), range.end(), element);
    std::swap(range[0], element);
    range[0] = *std::max_element(range.begin(), range.end());
    range[0] = *std::min_element(range.begin(), range.end());
    range[0] = *std::lower_bound(range.begin(), range.end(), element);
    return range == std::vector<int>();
}

template <class Number>
auto extremes(Number number) {
    return std::max(number,
                    std::min(number, std::max({number, std::min({number})})));
}

template <class Line>
auto line(typename Line::value_type element) {
    Line waiting;
    waiting.push(element);
    waiting.push(typename Line::value_type());
    waiting.pop();
    if constexpr (requires { waiting.top(); }) {
        element = waiting.top();
    } else {
        element = waiting.front();
    }
    return waiting.empty() || waiting.size() > 1;
}

template <class Table>
auto table(typename Table::key_type key) {
    Table entries;
    if constexpr (requires { entries[key]; }) {
        entries[key] = entries[typename Table::key_type()];
        for (auto& [each, value] : entries) value = entries.find(each)->second;
    } else {
        entries.insert(key);
        entries.insert(typename Table::key_type());
        entries.emplace(key);
        for (const auto& each : entries) key = each;
    }
    entries.erase(key);
    entries.clear();
    return entries.count(key) || entries.contains(key) ||
           entries.find(key) != entries.end();
}

inline void everything() {
    using std::string, std::vector;
    using Pair = std::pair<int, int>;
    sequence<int>({}, 1);
    sequence<char>({}, 1);
    sequence<bool>({}, 1);
    sequence<string>({}, 1);
    sequence<Pair>({}, 1);
    sequence<vector<int>>({}, 1);
    sequence<vector<char>>({}, 1);
    sequence<vector<bool>>({}, 1);
    sequence<vector<string>>({}, 1);
    sequence<std::unordered_set<char>>({}, 1);
    extremes(1);
    extremes(1LL);
    line<std::queue<int>>({});
    line<std::queue<TreeNode*>>({});
    line<std::stack<int>>({});
    table<std::set<int>>({});
    table<std::set<char>>({});
    table<std::unordered_set<int>>({});
    table<std::unordered_set<char>>({});
    table<std::map<int, int>>({});
    table<std::unordered_map<int, int>>({});
    table<std::unordered_map<int, bool>>({});
    table<std::unordered_map<string, int>>({});

    string text(2, '.');
    text +=
        text + "." + '.' + text.substr(1) + std::to_string(std::ssize(text));
    int row = 0;
    vector<Pair> cells{{row, row}, {row + 1, row}, {row, row + 1}};
    cells.emplace_back(row, row);
    for (auto [first, second] : cells) text[first] = text[second];
    // The first use of a virtual table loads the list of all that the prelude
    // uses.
    std::exception error;
}
