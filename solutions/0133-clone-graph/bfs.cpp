// Clone Graph from a queue.
//
// Idea:   copy a node when it is first seen, and give the copy its edges when
//         the node leaves the queue.
// Cost:   O(V + E) time. O(V) memory.
// Change: from dfs.cpp, a queue takes the place of the recursion.

#include <queue>
#include <unordered_map>

using namespace std;

class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (node == nullptr) return nullptr;
        unordered_map<Node*, Node*> copies;
        copies[node] = new Node(node->val);
        queue<Node*> waiting;
        waiting.push(node);
        while (!waiting.empty()) {
            Node* original = waiting.front();
            waiting.pop();
            for (Node* next : original->neighbors) {
                if (!copies.contains(next)) {
                    copies[next] = new Node(next->val);
                    waiting.push(next);
                }
                copies[original]->neighbors.push_back(copies[next]);
            }
        }
        return copies[node];
    }
};
