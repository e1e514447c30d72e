---
category: todo
tests:
- sentences:
  - We've run out of Vegemite, jot it down for the supermarket
  expect_changes:
    todo.woolies_list:
      state: '1'
  ignore_changes:
    todo.woolies_list:
    - todo_items
- sentences:
  - Add decking oil and sandpaper to the Bunnings list
  expect_changes:
    todo.bunnings_list:
      state: '2'
  ignore_changes:
    todo.bunnings_list:
    - todo_items
