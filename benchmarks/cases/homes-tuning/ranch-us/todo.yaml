---
category: todo
tests:
- sentences:
  - We're down to the last bale, don't let me forget alfalfa when I'm at the feed store
  expect_changes:
    todo.feed_store_list:
      state: '1'
  ignore_changes:
    todo.feed_store_list:
    - todo_items
- sentences:
  - Add sunscreen and paper towels to the Costco list
  expect_changes:
    todo.costco_list:
      state: '2'
  ignore_changes:
    todo.costco_list:
    - todo_items
