---
category: vacuum
tests:
- sentences:
  - The dog's moulted all over the flagstones, send the hoover round
  setup:
    vacuum.mostyn:
      state: docked
  expect_changes:
    vacuum.mostyn:
      state: cleaning
- sentences:
  - Send Mostyn back to his base
  setup:
    vacuum.mostyn:
      state: cleaning
  expect_changes:
    vacuum.mostyn:
      state: returning
