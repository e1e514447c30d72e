---
category: light
tests:
- sentences:
  - Turn on the wet kitchen light
  setup:
    light.wet_kitchen_light:
      state: 'off'
    light.dry_kitchen_light:
      state: 'off'
  expect_changes:
    light.wet_kitchen_light:
      state: 'on'
  ignore_changes:
    light.wet_kitchen_light:
    - color_mode
    - brightness
- sentences:
  - Set the master downlights to 60 percent
  setup:
    light.master_downlights:
      state: 'on'
      attributes:
        brightness: 51
  expect_changes:
    light.master_downlights:
      state: 'on'
      attributes:
        brightness: 153
  ignore_changes:
    light.master_downlights:
    - color_mode
- sentences:
  - Make the airwell lanterns red
  setup:
    light.airwell_lanterns:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
    light.meis_moon_lamp:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes:
    light.airwell_lanterns:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 0
        - 0
  ignore_changes:
    light.airwell_lanterns:
    - color_mode
    - brightness
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
- sentences:
  - Mei's finished her homework, so could you switch off her desk light?
  setup:
    light.meis_desk_lamp:
      state: 'on'
      attributes:
        brightness: 217
    light.meis_moon_lamp:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
    light.study_desk_lamp:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.meis_desk_lamp:
      state: 'off'
  ignore_changes:
    light.meis_desk_lamp:
    - color_mode
    - brightness
- sentences:
  - I need the desk lamp in here on
  context_device: study_speaker
  setup:
    light.study_desk_lamp:
      state: 'off'
    light.meis_desk_lamp:
      state: 'off'
  expect_changes:
    light.study_desk_lamp:
      state: 'on'
  ignore_changes:
    light.study_desk_lamp:
    - color_mode
    - brightness
- sentences:
  - Bring the hall pendant down to half of what it's at now
  setup:
    light.hall_pendant:
      state: 'on'
      attributes:
        brightness: 204
    light.altar_lamp:
      state: 'on'
  expect_changes:
    light.hall_pendant:
      state: 'on'
      attributes:
        brightness: 102
  ignore_changes:
    light.hall_pendant:
    - color_mode
- sentences:
  - Some fairy lights up on the roof would be lovely, thanks
  setup:
    light.terrace_string_lights:
      state: 'off'
  expect_changes:
    light.terrace_string_lights:
      state: 'on'
  ignore_changes:
    light.terrace_string_lights:
    - color_mode
    - brightness
- sentences:
  - Oops, I left the lights burning in both kitchens, can you sort that out?
  setup:
    light.wet_kitchen_light:
      state: 'on'
    light.dry_kitchen_light:
      state: 'on'
      attributes:
        brightness: 217
    light.hall_pendant:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.wet_kitchen_light:
      state: 'off'
    light.dry_kitchen_light:
      state: 'off'
  ignore_changes:
    light.wet_kitchen_light:
    - color_mode
    - brightness
    light.dry_kitchen_light:
    - color_mode
    - brightness
