---
category: todo
tests:
- sentences:
  - We just finished the tahini, make sure it's down for the next co-op run
  expect_changes:
    todo.food_co_op_list:
      state: '1'
  ignore_changes:
    todo.food_co_op_list:
    - todo_items
- sentences:
  - Add fix the loose banister to the house repairs list
  expect_changes:
    todo.house_repairs:
      state: '1'
  ignore_changes:
    todo.house_repairs:
    - todo_items
