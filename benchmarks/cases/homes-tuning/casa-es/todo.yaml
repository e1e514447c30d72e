---
category: todo
tests:
- sentences:
  - Pop olive oil and lemons on the groceries list
  expect_changes:
    todo.groceries:
      state: '2'
  ignore_changes:
    todo.groceries:
    - todo_items
