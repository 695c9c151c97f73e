// The two node types that the site defines for every solution.
#pragma once

struct ListNode {
    int val;
    ListNode* next;
    ListNode(int value = 0, ListNode* rest = nullptr)
        : val(value), next(rest) {}
};

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;
    TreeNode(int value = 0) : TreeNode(value, nullptr, nullptr) {}
    TreeNode(int value, TreeNode* left_child, TreeNode* right_child)
        : val(value), left(left_child), right(right_child) {}
};
