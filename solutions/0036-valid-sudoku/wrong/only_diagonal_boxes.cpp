// Bug:     one index picks both the top and the left of a box, so only the
//          three boxes on the diagonal are checked.
// Verdict: WA.

#include <set>
#include <vector>

using namespace std;

class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        for (int group = 0; group < 9; ++group) {
            set<char> row, column, box;
            int corner = group / 3 * 3;
            for (int step = 0; step < 9; ++step) {
                if (repeats(row, board[group][step]) ||
                    repeats(column, board[step][group]) ||
                    repeats(box, board[corner + step / 3][corner + step % 3])) {
                    return false;
                }
            }
        }
        return true;
    }

private:
    bool repeats(set<char>& seen, char cell) {
        return cell != '.' && !seen.insert(cell).second;
    }
};
