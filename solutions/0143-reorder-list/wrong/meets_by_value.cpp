// Bug:     the two ends count as having met when their values are equal.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    void reorderList(ListNode* head) {
        vector<ListNode*> nodes;
        for (ListNode* node = head; node; node = node->next) {
            nodes.push_back(node);
        }
        int front = 0;
        int back = ssize(nodes) - 1;
        while (front < back) {
            nodes[front++]->next = nodes[back];
            if (nodes[front]->val == nodes[back]->val) break;
            nodes[back--]->next = nodes[front];
        }
        nodes[front]->next = nullptr;
    }
};
