---
category: todo
tests:
- sentences:
  - For the hardware store list, wood glue
  expect_changes:
    todo.hardware_store:
      state: '1'
  ignore_changes:
    todo.hardware_store:
    - todo_items
- sentences:
  - We need maple syrup, eggs and flour on the grocery list
  expect_changes:
    todo.grocery_list:
      state: '3'
  ignore_changes:
    todo.grocery_list:
    - todo_items
