---
areas:
- name: Front Hall
  id: front_hall
  floor: Ground Floor
- name: Airwell
  id: airwell
  floor: Ground Floor
- name: Wet Kitchen
  id: wet_kitchen
  floor: Ground Floor
- name: Dry Kitchen
  id: dry_kitchen
  floor: Ground Floor
- name: Master Bedroom
  id: master_bedroom
  floor: Second Storey
- name: Mei's Room
  id: meis_room
  floor: Second Storey
- name: Study
  id: study
  floor: Attic
- name: Roof Terrace
  id: roof_terrace
devices:
- name: Hall Pendant
  id: hall_pendant
  area: front_hall
  info:
    manufacturer: Generic
    model: light
- name: Altar Lamp
  id: altar_lamp
  area: front_hall
  info:
    manufacturer: Generic
    model: light
- name: Hall Ceiling Fan
  id: hall_ceiling_fan
  area: front_hall
  info:
    manufacturer: Generic
    model: fan
- name: Street Door
  id: street_door
  area: front_hall
  info:
    manufacturer: Generic
    model: lock
- name: Hall TV
  id: hall_tv
  area: front_hall
  info:
    manufacturer: Generic
    model: media_player
- name: Downstairs Robot
  id: downstairs_robot
  area: front_hall
  info:
    manufacturer: Generic
    model: vacuum
- name: Airwell Lanterns
  id: airwell_lanterns
  area: airwell
  info:
    manufacturer: Generic
    model: light
- name: Koi Pond Pump
  id: koi_pond_pump
  area: airwell
  info:
    manufacturer: Generic
    model: switch
- name: Pond Top-Up Valve
  id: pond_top_up_valve
  area: airwell
  info:
    manufacturer: Generic
    model: valve
- name: Wet Kitchen Light
  id: wet_kitchen_light
  area: wet_kitchen
  info:
    manufacturer: Generic
    model: light
- name: Rice Cooker
  id: rice_cooker
  area: wet_kitchen
  info:
    manufacturer: Generic
    model: switch
- name: Back Lane Door
  id: back_lane_door
  area: wet_kitchen
  info:
    manufacturer: Generic
    model: lock
- name: Dry Kitchen Light
  id: dry_kitchen_light
  area: dry_kitchen
  info:
    manufacturer: Generic
    model: light
- name: Espresso Machine
  id: espresso_machine
  area: dry_kitchen
  info:
    manufacturer: Generic
    model: switch
- name: Dry Kitchen Speaker
  id: dry_kitchen_speaker
  area: dry_kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Master Downlights
  id: master_downlights
  area: master_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Master Aircon
  id: master_aircon
  area: master_bedroom
  info:
    manufacturer: Generic
    model: climate
- name: Day Curtains
  id: day_curtains
  area: master_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Night Curtains
  id: night_curtains
  area: master_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Master Ceiling Fan
  id: master_ceiling_fan
  area: master_bedroom
  info:
    manufacturer: Generic
    model: fan
- name: Mei's Desk Lamp
  id: meis_desk_lamp
  area: meis_room
  info:
    manufacturer: Generic
    model: light
- name: Mei's Moon Lamp
  id: meis_moon_lamp
  area: meis_room
  info:
    manufacturer: Generic
    model: light
- name: Mei's Aircon
  id: meis_aircon
  area: meis_room
  info:
    manufacturer: Generic
    model: climate
- name: Mei's Blind
  id: meis_blind
  area: meis_room
  info:
    manufacturer: Generic
    model: cover
- name: Study Desk Lamp
  id: study_desk_lamp
  area: study
  info:
    manufacturer: Generic
    model: light
- name: Study Aircon
  id: study_aircon
  area: study
  info:
    manufacturer: Generic
    model: climate
- name: Study Blind
  id: study_blind
  area: study
  info:
    manufacturer: Generic
    model: cover
- name: Study Speaker
  id: study_speaker
  area: study
  info:
    manufacturer: Generic
    model: media_player
- name: Standing Fan
  id: standing_fan
  area: study
  info:
    manufacturer: Generic
    model: fan
- name: Attic Robot
  id: attic_robot
  area: study
  info:
    manufacturer: Generic
    model: vacuum
- name: Terrace String Lights
  id: terrace_string_lights
  area: roof_terrace
  info:
    manufacturer: Generic
    model: light
- name: Orchid Mister
  id: orchid_mister
  area: roof_terrace
  info:
    manufacturer: Generic
    model: valve
- name: Mosquito Trap
  id: mosquito_trap
  area: roof_terrace
  info:
    manufacturer: Generic
    model: switch
- name: Market List
  id: market_list
  info:
    manufacturer: Generic
    model: todo
- name: Repairs List
  id: repairs_list
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Hall Pendant
  id: light.hall_pendant
  area: front_hall
  device: hall_pendant
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Altar Lamp
  id: light.altar_lamp
  area: front_hall
  device: altar_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Hall Ceiling Fan
  id: fan.hall_ceiling_fan
  area: front_hall
  device: hall_ceiling_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Street Door
  id: lock.street_door
  area: front_hall
  device: street_door
  state: locked
- name: Hall TV
  id: media_player.hall_tv
  area: front_hall
  device: hall_tv
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.TV
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Downstairs Robot
  id: vacuum.downstairs_robot
  area: front_hall
  device: downstairs_robot
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Airwell Lanterns
  id: light.airwell_lanterns
  area: airwell
  device: airwell_lanterns
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Koi Pond Pump
  id: switch.koi_pond_pump
  area: airwell
  device: koi_pond_pump
  state: 'off'
- name: Pond Top-Up Valve
  id: valve.pond_top_up_valve
  area: airwell
  device: pond_top_up_valve
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Wet Kitchen Light
  id: light.wet_kitchen_light
  area: wet_kitchen
  device: wet_kitchen_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Rice Cooker
  id: switch.rice_cooker
  area: wet_kitchen
  device: rice_cooker
  state: 'off'
- name: Back Lane Door
  id: lock.back_lane_door
  area: wet_kitchen
  device: back_lane_door
  state: locked
- name: Dry Kitchen Light
  id: light.dry_kitchen_light
  area: dry_kitchen
  device: dry_kitchen_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Espresso Machine
  id: switch.espresso_machine
  area: dry_kitchen
  device: espresso_machine
  state: 'off'
- name: Dry Kitchen Speaker
  id: media_player.dry_kitchen_speaker
  area: dry_kitchen
  device: dry_kitchen_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Master Downlights
  id: light.master_downlights
  area: master_bedroom
  device: master_downlights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Master Aircon
  id: climate.master_aircon
  area: master_bedroom
  device: master_aircon
  state: cool
  attributes:
    hvac_modes:
    - 'off'
    - cool
    temperature: 25
    current_temperature: 25
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Day Curtains
  id: cover.day_curtains
  area: master_bedroom
  device: day_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Night Curtains
  id: cover.night_curtains
  area: master_bedroom
  device: night_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Master Ceiling Fan
  id: fan.master_ceiling_fan
  area: master_bedroom
  device: master_ceiling_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Mei's Desk Lamp
  id: light.meis_desk_lamp
  area: meis_room
  device: meis_desk_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Mei's Moon Lamp
  id: light.meis_moon_lamp
  area: meis_room
  device: meis_moon_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Mei's Aircon
  id: climate.meis_aircon
  area: meis_room
  device: meis_aircon
  state: cool
  attributes:
    hvac_modes:
    - 'off'
    - cool
    temperature: 25
    current_temperature: 25
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Mei's Blind
  id: cover.meis_blind
  area: meis_room
  device: meis_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Study Desk Lamp
  id: light.study_desk_lamp
  area: study
  device: study_desk_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Study Aircon
  id: climate.study_aircon
  area: study
  device: study_aircon
  state: cool
  attributes:
    hvac_modes:
    - 'off'
    - cool
    temperature: 25
    current_temperature: 25
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Study Blind
  id: cover.study_blind
  area: study
  device: study_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Study Speaker
  id: media_player.study_speaker
  area: study
  device: study_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Standing Fan
  id: fan.standing_fan
  area: study
  device: standing_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Attic Robot
  id: vacuum.attic_robot
  area: study
  device: attic_robot
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Terrace String Lights
  id: light.terrace_string_lights
  area: roof_terrace
  device: terrace_string_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Orchid Mister
  id: valve.orchid_mister
  area: roof_terrace
  device: orchid_mister
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Mosquito Trap
  id: switch.mosquito_trap
  area: roof_terrace
  device: mosquito_trap
  state: 'off'
- name: Market List
  id: todo.market_list
  device: market_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Repairs List
  id: todo.repairs_list
  device: repairs_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
