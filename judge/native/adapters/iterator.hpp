// Builds the iterator from a case's input. The answer is all that it yields.
#include <type_traits>
#include <vector>

template <class Iterator, class... Arguments>
auto adapt(Arguments&&... arguments) {
    Iterator iterator(arguments...);
    std::vector<std::remove_cvref_t<decltype(iterator.next())>> items;
    while (iterator.hasNext()) items.push_back(iterator.next());
    return items;
}
