// Max Area of Island by joining neighbours.
//
// Idea:   union-find keeps the size of each group, and a group is an island.
// Cost:   nearly O(n) time for n cells. O(n) memory.
// Change: from dfs.cpp, nothing is searched, and the grid is left as it was.

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int columns = ssize(grid[0]);
        parent.resize(grid.size() * columns);
        iota(parent.begin(), parent.end(), 0);
        members.assign(parent.size(), 1);
        int biggest = 0;
        for (int row = 0; row < ssize(grid); ++row) {
            for (int column = 0; column < columns; ++column) {
                if (grid[row][column] == 0) continue;
                int cell = row * columns + column;
                if (row > 0 && grid[row - 1][column])
                    join(cell, cell - columns);
                if (column > 0 && grid[row][column - 1]) join(cell, cell - 1);
                biggest = max(biggest, members[rootOf(cell)]);
            }
        }
        return biggest;
    }

private:
    vector<int> parent;
    vector<int> members;  // how many nodes each root has

    int rootOf(int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];  // halve the path
            node = parent[node];
        }
        return node;
    }

    void join(int one, int other) {
        one = rootOf(one);
        other = rootOf(other);
        if (one == other) return;
        if (members[one] < members[other]) swap(one, other);
        parent[other] = one;
        members[one] += members[other];
    }
};
