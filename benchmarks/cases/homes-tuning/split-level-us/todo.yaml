---
category: todo
tests:
- sentences:
  - We can't forget bug spray when we go up to the cabin, jot that down with the stuff to pack
  expect_changes:
    todo.cabin_packing_list:
      state: '1'
  ignore_changes:
    todo.cabin_packing_list:
    - todo_items
- sentences:
  - Add wild rice and paper towels to the Costco list
  expect_changes:
    todo.costco_list:
      state: '2'
  ignore_changes:
    todo.costco_list:
    - todo_items
