---
category: mixed
tests:
- sentences:
  - Burgers are done and we're eating inside, so no more misters or grill light
  setup:
    switch.misters:
      state: 'on'
    light.grill_light:
      state: 'on'
    light.string_lights:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    switch.misters:
      state: 'off'
    light.grill_light:
      state: 'off'
  ignore_changes:
    light.grill_light:
    - color_mode
    - brightness
- sentences:
  - Grandma's almost here, unlock the guest house and get its air conditioner down to 23
  setup:
    lock.casita_door:
      state: locked
    climate.casita_mini_split:
      state: cool
      attributes:
        temperature: 29
    climate.central_ac:
      state: cool
      attributes:
        temperature: 26
  expect_changes:
    lock.casita_door:
      state: unlocked
    climate.casita_mini_split:
      attributes:
        temperature: 23
- sentences:
  - Turn off the workbench light and lock the workshop door
  setup:
    light.workbench_light:
      state: 'on'
    lock.workshop_door:
      state: unlocked
    lock.front_door:
      state: unlocked
  expect_changes:
    light.workbench_light:
      state: 'off'
    lock.workshop_door:
      state: locked
  ignore_changes:
    light.workbench_light:
    - color_mode
    - brightness
- sentences:
  - Close the blackout curtains and put the master fan on 50 percent
  setup:
    cover.blackout_curtains:
      state: open
      attributes:
        current_position: 100
    fan.master_fan:
      state: 'off'
  expect_changes:
    cover.blackout_curtains:
      state: closed
    fan.master_fan:
      state: 'on'
      attributes:
        percentage: 50
  ignore_changes:
    cover.blackout_curtains:
    - current_position
