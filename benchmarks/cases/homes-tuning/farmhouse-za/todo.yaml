---
category: todo
tests:
- sentences:
  - Put mend the paddock fence on the farm jobs list
  expect_changes:
    todo.farm_jobs:
      state: '1'
  ignore_changes:
    todo.farm_jobs:
    - todo_items
- sentences:
  - We've run out of rooibos, pop it on the shopping list for me
  expect_changes:
    todo.groceries:
      state: '1'
  ignore_changes:
    todo.groceries:
    - todo_items
