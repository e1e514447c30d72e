---
category: todo
tests:
- sentences:
  - We've used the last of the laverbread, make a note for when I go shopping
  expect_changes:
    todo.shopping_list:
      state: '1'
  ignore_changes:
    todo.shopping_list:
    - todo_items
- sentences:
  - Add repoint the chimney to the cottage jobs list
  expect_changes:
    todo.cottage_jobs:
      state: '1'
  ignore_changes:
    todo.cottage_jobs:
    - todo_items
