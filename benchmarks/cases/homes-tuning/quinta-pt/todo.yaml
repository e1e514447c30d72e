---
category: todo
tests:
- sentences:
  - We've run out of chickpeas, stick them on the grocery list
  expect_changes:
    todo.groceries:
      state: '1'
  ignore_changes:
    todo.groceries:
    - todo_items
- sentences:
  - Note down loose roof tile under repairs
  expect_changes:
    todo.repairs:
      state: '1'
  ignore_changes:
    todo.repairs:
    - todo_items
