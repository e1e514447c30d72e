---
category: todo
tests:
- sentences:
  - Add pandan leaves to the market list
  expect_changes:
    todo.market_list:
      state: '1'
  ignore_changes:
    todo.market_list:
    - todo_items
- sentences:
  - Before I forget, could you jot down the leaking gutter under repairs?
  expect_changes:
    todo.repairs_list:
      state: '1'
  ignore_changes:
    todo.repairs_list:
    - todo_items
