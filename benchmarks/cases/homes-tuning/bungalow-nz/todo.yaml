---
category: todo
tests:
- sentences:
  - We've scraped the last of the Marmite, chuck it on the shopping list
  expect_changes:
    todo.supermarket_list:
      state: '1'
  ignore_changes:
    todo.supermarket_list:
    - todo_items
- sentences:
  - Add paint the weatherboards to the weekend jobs list
  expect_changes:
    todo.weekend_jobs:
      state: '1'
  ignore_changes:
    todo.weekend_jobs:
    - todo_items
