---
category: no-change
tests:
- sentences:
  - Did anyone leave the workbench light burning?
  setup:
    light.workbench_light:
      state: 'on'
  expect_changes: {}
- sentences:
  - Whatever you do, don't open the herb bed irrigation
  setup:
    valve.herb_bed_irrigation:
      state: closed
      attributes:
        current_position: 0
  expect_changes: {}
- sentences:
  - How far open are the master curtains at the moment?
  setup:
    cover.master_curtains:
      state: open
      attributes:
        current_position: 40
  expect_changes: {}
- sentences:
  - No need to switch the espresso machine off, I'm having another
  setup:
    switch.espresso_machine:
      state: 'on'
  expect_changes: {}
