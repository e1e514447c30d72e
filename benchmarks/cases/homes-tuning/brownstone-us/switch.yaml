---
category: switch
tests:
- sentences:
  - I'm dying for a cappuccino, fire up the coffee maker
  setup:
    switch.espresso_machine:
      state: 'off'
  expect_changes:
    switch.espresso_machine:
      state: 'on'
- sentences:
  - The mosquitoes are eating us alive out back, get that zapping thing going
  setup:
    switch.bug_zapper:
      state: 'off'
  expect_changes:
    switch.bug_zapper:
      state: 'on'
- sentences:
  - Turn off the dehumidifier
  setup:
    switch.dehumidifier:
      state: 'on'
    switch.towel_warmer:
      state: 'on'
  expect_changes:
    switch.dehumidifier:
      state: 'off'
