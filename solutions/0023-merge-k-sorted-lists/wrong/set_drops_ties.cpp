// Bug:     a set ordered by value refuses a head that equals another, and the
//          rest of that list is lost.
// Verdict: WA.

#include <set>
#include <vector>

using namespace std;

class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        set<ListNode*, ComesEarlier> heads;
        for (ListNode* head : lists) {
            if (head) heads.insert(head);
        }
        ListNode dummy;
        ListNode* tail = &dummy;
        while (!heads.empty()) {
            tail->next = *heads.begin();
            heads.erase(heads.begin());
            tail = tail->next;
            if (tail->next) heads.insert(tail->next);
        }
        return dummy.next;
    }

private:
    struct ComesEarlier {
        bool operator()(const ListNode* one, const ListNode* other) const {
            return one->val < other->val;
        }
    };
};
