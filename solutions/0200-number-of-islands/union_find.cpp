// Number of Islands by joining neighbours.
//
// Idea:   each land cell adds an island, and each side that joins two different
//         islands takes one away.
// Cost:   nearly O(n) time for n cells. O(n) memory.
// Change: from bfs.cpp, nothing is searched, and the grid is left as it was.

#include <numeric>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int columns = ssize(grid[0]);
        parent.resize(grid.size() * columns);
        iota(parent.begin(), parent.end(), 0);
        members.assign(parent.size(), 1);
        int islands = 0;
        for (int row = 0; row < ssize(grid); ++row) {
            for (int column = 0; column < columns; ++column) {
                if (grid[row][column] != '1') continue;
                ++islands;
                int cell = row * columns + column;
                bool landAbove = row > 0 && grid[row - 1][column] == '1';
                bool landLeft = column > 0 && grid[row][column - 1] == '1';
                if (landAbove && join(cell, cell - columns)) --islands;
                if (landLeft && join(cell, cell - 1)) --islands;
            }
        }
        return islands;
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

    // False if the two were in one group already.
    bool join(int one, int other) {
        one = rootOf(one);
        other = rootOf(other);
        if (one == other) return false;
        if (members[one] < members[other]) swap(one, other);
        parent[other] = one;
        members[one] += members[other];
        return true;
    }
};
