---
category: mixed
tests:
- sentences:
  - Turn on the mosquito trap and turn off the airwell lanterns
  setup:
    switch.mosquito_trap:
      state: 'off'
    light.airwell_lanterns:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes:
    switch.mosquito_trap:
      state: 'on'
    light.airwell_lanterns:
      state: 'off'
  ignore_changes:
    light.airwell_lanterns:
    - color_mode
    - brightness
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
- sentences:
  - We're heading up to bed, so all the ground floor lights off apart from the altar lamp
  setup:
    light.hall_pendant:
      state: 'on'
      attributes:
        brightness: 217
    light.altar_lamp:
      state: 'on'
    light.airwell_lanterns:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
    light.wet_kitchen_light:
      state: 'on'
    light.dry_kitchen_light:
      state: 'on'
      attributes:
        brightness: 217
    light.master_downlights:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.hall_pendant:
      state: 'off'
    light.airwell_lanterns:
      state: 'off'
    light.wet_kitchen_light:
      state: 'off'
    light.dry_kitchen_light:
      state: 'off'
  ignore_changes:
    light.hall_pendant:
    - color_mode
    - brightness
    light.airwell_lanterns:
    - color_mode
    - brightness
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    light.wet_kitchen_light:
    - color_mode
    - brightness
    light.dry_kitchen_light:
    - color_mode
    - brightness
- sentences:
  - Could you shut the day curtains and put the master air conditioner on 22?
  setup:
    cover.day_curtains:
      state: open
      attributes:
        current_position: 100
    cover.night_curtains:
      state: open
      attributes:
        current_position: 100
    climate.master_aircon:
      state: cool
      attributes:
        temperature: 26
  expect_changes:
    cover.day_curtains:
      state: closed
    climate.master_aircon:
      attributes:
        temperature: 22
  ignore_changes:
    cover.day_curtains:
    - current_position
- sentences:
  - Kill all the fans but the one in the front hall, we're all sitting down here
  setup:
    fan.hall_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 60
    fan.master_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 60
    fan.standing_fan:
      state: 'on'
      attributes:
        percentage: 40
  expect_changes:
    fan.master_ceiling_fan:
      state: 'off'
    fan.standing_fan:
      state: 'off'
  ignore_changes:
    fan.master_ceiling_fan:
    - percentage
    fan.standing_fan:
    - percentage
