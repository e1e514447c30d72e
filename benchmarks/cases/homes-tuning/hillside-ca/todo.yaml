---
category: todo
tests:
- sentences:
  - Next time we're at Costco we need maple syrup, put it on that list
  expect_changes:
    todo.costco_list:
      state: '1'
  ignore_changes:
    todo.costco_list:
    - todo_items
- sentences:
  - 'One more for the weekend chores: clear the gutters'
  expect_changes:
    todo.weekend_chores:
      state: '1'
  ignore_changes:
    todo.weekend_chores:
    - todo_items
