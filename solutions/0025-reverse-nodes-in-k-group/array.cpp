// Reverse Nodes in k-Group with an array of the nodes.
//
// Idea:   put the nodes in their new order in an array, then link each to the
//         next.
// Cost:   O(n) time. O(n) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        vector<ListNode*> nodes;
        for (ListNode* node = head; node; node = node->next) {
            nodes.push_back(node);
        }
        for (int start = 0; start + k <= ssize(nodes); start += k) {
            reverse(nodes.begin() + start, nodes.begin() + start + k);
        }
        for (int index = 1; index < ssize(nodes); ++index) {
            nodes[index - 1]->next = nodes[index];
        }
        nodes.back()->next = nullptr;
        return nodes.front();
    }
};
