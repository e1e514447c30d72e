---
category: todo
tests:
- sentences:
  - We're out of teabags, put them down for when I'm getting the messages in Dunnes
  expect_changes:
    todo.shopping_list:
      state: '1'
  ignore_changes:
    todo.shopping_list:
    - todo_items
- sentences:
  - Add clear the gutters to the jobs list
  expect_changes:
    todo.jobs_list:
      state: '1'
  ignore_changes:
    todo.jobs_list:
    - todo_items
