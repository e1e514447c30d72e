---
category: todo
tests:
- sentences:
  - Snowshoes need to go on the packing list
  expect_changes:
    todo.packing_list:
      state: '1'
  ignore_changes:
    todo.packing_list:
    - todo_items
- sentences:
  - Next time we shop we need maple syrup, add it to the list
  expect_changes:
    todo.shopping_list:
      state: '1'
  ignore_changes:
    todo.shopping_list:
    - todo_items
