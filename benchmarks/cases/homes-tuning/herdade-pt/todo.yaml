---
category: todo
tests:
- sentences:
  - We've run out of chickpeas, put them on the grocery list
  expect_changes:
    todo.groceries:
      state: '1'
  ignore_changes:
    todo.groceries:
    - todo_items
