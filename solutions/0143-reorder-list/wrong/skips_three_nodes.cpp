// Bug:     short lists are left as they are, but three nodes already change
//          order.
// Verdict: WA, on three nodes.

#include <vector>

using namespace std;

class Solution {
public:
    void reorderList(ListNode* head) {
        vector<ListNode*> nodes;
        for (ListNode* node = head; node; node = node->next) {
            nodes.push_back(node);
        }
        if (nodes.size() <= 3) return;
        int front = 0;
        int back = ssize(nodes) - 1;
        while (front < back) {
            nodes[front++]->next = nodes[back];
            if (front == back) break;
            nodes[back--]->next = nodes[front];
        }
        nodes[front]->next = nullptr;
    }
};
