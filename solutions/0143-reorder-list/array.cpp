// Reorder List with an array of its nodes.
//
// Idea:   an array can be read from both ends, so link front, back, front,
//         back.
// Cost:   O(n) time. O(n) memory.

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
            if (front == back) break;
            nodes[back--]->next = nodes[front];
        }
        nodes[front]->next = nullptr;
    }
};
