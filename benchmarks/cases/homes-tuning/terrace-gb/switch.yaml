---
category: switch
tests:
- sentences:
  - Stick the kettle on
  setup:
    switch.kettle:
      state: 'off'
  expect_changes:
    switch.kettle:
      state: 'on'
- sentences:
  - Cut the power to the printer
  setup:
    switch.printer_plug:
      state: 'on'
    light.desk_lamp:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    switch.printer_plug:
      state: 'off'
- sentences:
  - Get the towel warmer going
  setup:
    switch.towel_rail:
      state: 'off'
  expect_changes:
    switch.towel_rail:
      state: 'on'
