---
category: todo
tests:
- sentences:
  - We're out of teabags, put them on the shopping list
  expect_changes:
    todo.shopping_list:
      state: '1'
  ignore_changes:
    todo.shopping_list:
    - todo_items
- sentences:
  - House jobs needs clear the gutters adding to it
  expect_changes:
    todo.house_jobs:
      state: '1'
  ignore_changes:
    todo.house_jobs:
    - todo_items
