// Sudoku as an exact cover, solved by Knuth's Algorithm X on dancing links.
//
// Idea: a full board meets 324 constraints exactly once each: every cell has a
// digit, and every row, column and box has every digit. An option, one digit in
// one cell, meets four of them. Take the constraint with the fewest options,
// try each, and unlink all that clash with it. An unlinked node keeps its own
// links, so it can put itself back.
// Cost: O(9^e) time at worst and O(e) stack for e empty cells, after linking up
// to 3,241 nodes. Removing or restoring a node is O(1).
// Change: from propagation, cells and units become one kind of constraint, so
// naked and hidden singles are one rule, and counts are kept, not recomputed.

#include <array>
#include <cstddef>
#include <vector>

using namespace std;

class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        Links links;
        vector<size_t> clues;
        for (size_t row = 0; row < 9; ++row) {
            for (size_t col = 0; col < 9; ++col) {
                if (board[row][col] != '.') {
                    clues.push_back(links.add({row, col, board[row][col]}));
                    continue;
                }
                for (char digit = '1'; digit <= '9'; ++digit) {
                    links.add({row, col, digit});
                }
            }
        }
        for (const size_t clue : clues) links.choose(clue);
        fillRest(board, links);
    }

private:
    static constexpr size_t kConstraints = 324;
    static constexpr size_t kRoot = kConstraints;

    struct Option {
        size_t row;
        size_t col;
        char digit;
    };

    // Each node is in two circular lists, linked by index. Up and down run
    // through the options of one constraint, left and right through the
    // constraints of one option. The first 324 nodes head the constraints;
    // their left and right run from kRoot through those not yet met.
    struct Node {
        size_t left;
        size_t right;
        size_t up;
        size_t down;
        size_t head;
    };

    class Links {
    public:
        Links() {
            nodes.reserve(kRoot + 1 + 4 * kMaxOptions);
            options.reserve(kMaxOptions);
            for (size_t head = 0; head <= kRoot; ++head) {
                const size_t left = head == 0 ? kRoot : head - 1;
                const size_t right = head == kRoot ? 0 : head + 1;
                nodes.push_back({left, right, head, head, head});
            }
        }

        // Links the option's four nodes and returns the first.
        size_t add(const Option& option) {
            const auto [row, col, digit] = option;
            const auto index = static_cast<size_t>(digit - '1');
            const size_t box = row / 3 * 3 + col / 3;
            const array<size_t, 4> heads = {
                row * 9 + col,          // this cell has a digit
                81 + row * 9 + index,   // this row has this digit
                162 + col * 9 + index,  // this column has it
                243 + box * 9 + index,  // this box has it
            };
            const size_t first = nodes.size();
            for (size_t i = 0; i < 4; ++i) {
                const size_t head = heads[i];
                nodes.push_back({first + (i + 3) % 4, first + (i + 1) % 4,
                                 nodes[head].up, head, head});
                relink(first + i);
            }
            options.push_back(option);
            return first;
        }

        // The unmet constraint with the fewest options, or kRoot if all are
        // met.
        size_t tightestConstraint() const {
            size_t best = kRoot;
            int fewest = 10;
            for (size_t head = nodes[kRoot].right; head != kRoot && fewest > 1;
                 head = nodes[head].right) {
                if (counts[head] >= fewest) continue;
                best = head;
                fewest = counts[head];
            }
            return best;
        }

        size_t below(size_t node) const { return nodes[node].down; }

        const Option& optionOf(size_t node) const {
            return options[(node - kRoot - 1) / 4];
        }

        // Meets the four constraints of the option that `node` belongs to.
        void choose(size_t node) {
            for (int i = 0; i < 4; ++i) {
                cover(nodes[node].head);
                node = nodes[node].right;
            }
        }

        // Links come back right only in the reverse order of their removal.
        void unchoose(size_t node) {
            for (int i = 0; i < 4; ++i) {
                node = nodes[node].left;
                uncover(nodes[node].head);
            }
        }

    private:
        static constexpr size_t kMaxOptions = 729;

        // Retires a constraint, and takes its options out of all the others.
        void cover(size_t head) {
            nodes[nodes[head].left].right = nodes[head].right;
            nodes[nodes[head].right].left = nodes[head].left;
            for (size_t i = nodes[head].down; i != head; i = nodes[i].down) {
                for (size_t j = nodes[i].right; j != i; j = nodes[j].right) {
                    unlink(j);
                }
            }
        }

        void uncover(size_t head) {
            for (size_t i = nodes[head].up; i != head; i = nodes[i].up) {
                for (size_t j = nodes[i].left; j != i; j = nodes[j].left) {
                    relink(j);
                }
            }
            nodes[nodes[head].left].right = head;
            nodes[nodes[head].right].left = head;
        }

        void unlink(size_t node) {
            nodes[nodes[node].up].down = nodes[node].down;
            nodes[nodes[node].down].up = nodes[node].up;
            --counts[nodes[node].head];
        }

        void relink(size_t node) {
            nodes[nodes[node].up].down = node;
            nodes[nodes[node].down].up = node;
            ++counts[nodes[node].head];
        }

        vector<Node> nodes;
        vector<Option> options;
        array<int, kConstraints> counts{};  // options left for each constraint
    };

    // Fills every empty cell, or returns false and leaves the board as it was.
    bool fillRest(vector<vector<char>>& board, Links& links) {
        const size_t head = links.tightestConstraint();
        if (head == kRoot) return true;

        for (size_t node = links.below(head); node != head;
             node = links.below(node)) {
            const auto [row, col, digit] = links.optionOf(node);
            board[row][col] = digit;
            links.choose(node);
            if (fillRest(board, links)) return true;
            links.unchoose(node);
            board[row][col] = '.';
        }
        return false;
    }
};
