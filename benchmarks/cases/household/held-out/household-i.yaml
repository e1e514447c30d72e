# calendar
- {kind: "calendar", say: ["Remind me to ring Mam at half seven this evening"], expect: {calendar: [{text: "mam", at: "2027-03-10 19:30"}]}}
- {kind: "calendar", say: ["Put the college reunion lunch in the calendar for Saturday 20th March at 1pm"], expect: {calendar: [{text: "reunion", at: "2027-03-20 13:00"}]}}
- {kind: "calendar", who: "Ada", room: "Kitchen", say: ["timer for the soda bread, 35 mins"], expect: {calendar: [{text: "", at: "2027-03-10 10:35"}]}}
- {kind: "calendar", say: ["Niamh's after booking her flights, she lands in Stansted on the 16th at ten past four in the afternoon. Stick it in the diary like a good man"], expect: {calendar: [{text: "niamh", at: "2027-03-16 16:10"}]}}
- {kind: "calendar", given: {events: [{text: "optician", at: "2027-03-12 11:30"}, {text: "pints with Donal", at: "2027-03-13 20:00"}]}, say: ["What have I on this Friday?"], expect: {reply: ["[Oo]ptician"]}}
- {kind: "calendar", given: {events: [{text: "physio", at: "2027-03-11 14:00"}]}, say: ["Move the physio to Monday at 9.15am please"], expect: {calendar: [{text: "physio", at: "2027-03-15 09:15"}]}}
- {kind: "calendar", given: {events: [{text: "golf with Fergal", at: "2027-03-13 09:00"}, {text: "haircut", at: "2027-03-12 17:00"}]}, say: ["Fergal's back is at him again so the golf is off, take it out of the calendar"], expect: {calendar: [{text: "haircut", at: "2027-03-12 17:00"}]}}
- {kind: "calendar", say: ["Remind me every Thursday at 5pm to pack the hurling gear"], expect: {calendar: [{text: "hurl", at: "2027-03-11 17:00", next: "2027-03-18 17:00"}]}}
- {kind: "calendar", who: "Ada", say: ["remnd me tomorow 8.30am to post the mass card"], expect: {calendar: [{text: "card", at: "2027-03-11 08:30"}]}}
- {kind: "calendar", say: ["Give me a reminder in an hour and a half to bring in the washing"], expect: {calendar: [{text: "washing", at: "2027-03-10 11:30"}]}}
- {kind: "calendar", given: {reminders: [{text: "", at: "2027-03-10 10:20"}]}, say: ["cancel that timer"], expect: {calendar: []}}
- {kind: "calendar", given: {events: [{text: "Oisin's christening", at: "2027-04-11 12:30"}]}, say: ["When is the christening again?"], expect: {reply: ["11", "12[:.]30|half"]}}
- {kind: "calendar", who: "Ada", say: ["Add the ceili at the Irish Centre to the calendar, St Patrick's Day at 7pm"], expect: {calendar: [{text: "ili", at: "2027-03-17 19:00"}]}}
- {kind: "calendar", say: ["New event: ferry from Holyhead, 25 March, 14:45"], expect: {calendar: [{text: "ferry", at: "2027-03-25 14:45"}]}}
# home
- {kind: "home", say: ["Knock off the light in the hall"], expect: {home: {"light.hall": {state: "off"}}}}
- {kind: "home", who: "Ada", say: ["I'm perished, would you ever put the heating up to 21"], expect: {home: {"climate.thermostat": {temperature: 21}}}}
- {kind: "home", say: ["Lock the back door there please"], expect: {home: {"lock.back_door": {state: "locked"}}}}
- {kind: "home", who: "Ada", room: "Kitchen", say: ["put on the light in here"], expect: {home: {"light.kitchen_ceiling": {state: "on"}}}}
- {kind: "home", say: ["Dim the sitting room light to 35%"], expect: {home: {"light.living_ceiling": {brightness: 35}}}}
- {kind: "home", who: "Ada", room: "Living Room", say: ["Your one across the road is gawking in again. Pull the blinds down the whole way"], expect: {home: {"cover.living_blinds": {state: "closed"}}}}
- {kind: "home", say: ["Did I leave the kitchen window open?"], expect: {uses: "home", reply: ["[Oo]pen|[Yy]es"]}}
- {kind: "home", who: "Ada", say: ["Start the robot hoover"], expect: {home: {"vacuum.robot": {state: "cleaning"}}}}
- {kind: "home", say: ["cofee machine on pls, im wrecked"], expect: {home: {"switch.coffee_machine": {state: "on"}}}}
- {kind: "home", who: "Ada", say: ["What's the temperature in the nursery?"], expect: {uses: "home", reply: ["17[.,]5"]}}
- {kind: "home", say: ["Open the garage door for me"], expect: {home: {"cover.garage_door": {state: "open"}}}}
- {kind: "home", say: ["That dehumidifier yoke has been going since Sunday and it's costing us a fortune, switch it off"], expect: {home: {"switch.dehumidifier": {state: "off"}}}}
- {kind: "home", who: "Ada", say: ["Turn off all the lights in the house"], expect: {home: {"light.living_ceiling": {state: "off"}, "light.hall": {state: "off"}}}}
- {kind: "home", say: ["Set the bedroom fan to half speed"], expect: {home: {"fan.bedroom": {state: "on", speed: 50}}}}
# nothing
- {kind: "nothing", say: ["My father would go through you for leaving the hall light on"], expect: {}}
- {kind: "nothing", who: "Ada", say: ["Don't be turning up the heating, I've a jumper on and I'm grand"], expect: {}}
- {kind: "nothing", say: ["Ciara was saying they got a robot hoover and the dog is terrified of it"], expect: {}}
- {kind: "nothing", who: "Ada", say: ["Mammy never wrote a shopping list in her life and she never forgot a thing"], expect: {}}
- {kind: "nothing", say: ["No need to email Tom, I was talking to him on the street"], expect: {}}
- {kind: "nothing", room: "Kitchen", say: ["they played Dancing Queen three times at Aoife's wedding, twas gas"], expect: {}}
- {kind: "nothing", who: "Ada", say: ["We never locked the back door at home in Mayo. Different times"], expect: {}}
- {kind: "nothing", say: ["One of these years we might get the garage door painted"], expect: {}}
- {kind: "nothing", who: "Ada", say: ["I burnt the rashers yesterday, never heard the timer at all"], expect: {}}
- {kind: "nothing", given: {lists: {shopping: ["teabags", "butter"]}}, say: ["Leave the shopping list as it is, it's fine"], expect: {}}
- {kind: "nothing", say: ["the amount of emails id get in a day at work is only ridiculus"], expect: {}}
- {kind: "nothing", who: "Ada", room: "Living Room", say: ["That reading lamp was a wedding present from Auntie Bridie, God rest her"], expect: {}}
- {kind: "nothing", who: "Kit", room: "Nursery", say: ["my cousin Fionn sleeps with his light on and he is NINE"], expect: {}}
- {kind: "nothing", say: ["Don't bother with a reminder for the match, sure I'm hardly going to forget it"], expect: {}}
# lists
- {kind: "lists", say: ["Put rashers, sausages and white pudding on the shopping list"], expect: {lists: {shopping: ["rasher", "sausage", "pudding"]}}}
- {kind: "lists", who: "Ada", say: ["add buttermilk to the shopping"], expect: {lists: {shopping: ["buttermilk"]}}}
- {kind: "lists", given: {lists: {shopping: ["cabbage", "bacon", "mustard"]}}, say: ["What's on the shopping list?"], expect: {reply: ["[Cc]abbage", "[Bb]acon", "[Mm]ustard"]}}
- {kind: "lists", given: {lists: {shopping: ["sliced pan", "eggs", "marmalade"]}}, say: ["Got the sliced pan, tick it off"], expect: {lists: {shopping: ["eggs", "marmalade"]}}}
- {kind: "lists", given: {lists: {shopping: ["milk"]}}, say: ["Not a teabag left in the press and my mother due any day. Throw Barry's tea on the shopping list quick"], expect: {lists: {shopping: ["milk", "barry"]}}}
- {kind: "lists", say: ["Start a packing list with passports, wellies and chargers"], expect: {lists: {packing: ["passport", "well", "charger"]}}}
- {kind: "lists", given: {lists: {shopping: ["carrots", "bleach", "porridge"]}}, say: ["The messages are all done, you can clear the shopping list"], expect: {lists: {shopping: []}}}
- {kind: "lists", given: {lists: {jobs: ["bleed the radiators"], shopping: ["onions"]}}, say: ["add clean the gutters to the jobs lsit"], expect: {lists: {jobs: ["radiator", "gutter"], shopping: ["onion"]}}}
- {kind: "lists", given: {lists: {shopping: ["turnip", "lamb", "barley"]}}, say: ["Swap the turnip for parsnips on the shopping list"], expect: {lists: {shopping: ["parsnip", "lamb", "barley"]}}}
# followup
- {kind: "followup", say: ["Add spuds to the shopping list", "and scallions"], expect: {lists: {shopping: ["spud", "scallion"]}}}
- {kind: "followup", who: "Ada", say: ["Is the back door locked?", "ah lock it so"], expect: {home: {"lock.back_door": {state: "locked"}}}}
- {kind: "followup", say: ["Remind me at 3pm to collect the suit from the cleaners", "sorry, make that half four"], expect: {calendar: [{text: "suit", at: "2027-03-10 16:30"}]}}
- {kind: "followup", who: "Ada", say: ["What's the weather to be like tomorrow?", "And Saturday?"], expect: {uses: "weather", reply: ["[Ss]un|15"]}}
- {kind: "followup", say: ["Turn on the reading lamp", "Bring it down to 25 percent"], expect: {home: {"light.reading_lamp": {state: "on", brightness: 25}}}}
- {kind: "followup", say: ["What was Priya emailing about?", "Lovely. Write back and tell her we'll be there and we'll bring a pavlova"], expect: {sent: [{to: "priya@example.org", text: "pavlova"}]}}
- {kind: "followup", who: "Ada", say: ["What's 68 times 6?", "and split that four ways"], expect: {reply: ["102"]}}
- {kind: "followup", say: ["Put lamb and carrots on the shopping list", "thyme as well", "wait we've loads of carrots, take them off"], expect: {lists: {shopping: ["lamb", "thyme"]}}}
# email
- {kind: "email", say: ["Any new emails?"], expect: {uses: "email", reply: ["Priya|[Dd]inner", "[Mm]useum|[Ss]chool"]}}
- {kind: "email", say: ["How much was Tom looking for in his email about the boiler?"], expect: {uses: "email", reply: ["2,?400"]}}
- {kind: "email", say: ["Email Margaret and say thanks a million for minding the cat"], expect: {sent: [{to: "margaret@example.org", text: "cat"}]}}
- {kind: "email", say: ["Delete the Garden Weekly email"], expect: {inbox: {newsletter: "trash"}}}
- {kind: "email", say: ["the school sent some mail about a trip and I cant for the life of me think what date it is, have a look would you"], expect: {uses: "email", reply: ["19"]}}
- {kind: "email", say: ["Reply to Tom's email and ask does the price include VAT"], expect: {sent: [{to: "tom@example.org", text: "VAT"}]}}
- {kind: "email", say: ["Archive the boiler quote email"], expect: {inbox: {boiler: "archive"}}}
# memory
- {kind: "memory", say: ["Remember that the passports are in the biscuit tin in the hot press"], expect: {memories: ["passport"]}}
- {kind: "memory", given: {memories: ["Mam's Eircode is F28 K2P7"]}, say: ["What's Mam's Eircode?"], expect: {reply: ["F28 ?K2P7"]}}
- {kind: "memory", who: "Ada", say: ["Will you remember that my sister Grainne is coeliac"], expect: {memories: ["coeliac"]}}
- {kind: "memory", given: {memories: ["The Christmas lights are in the attic behind the water tank"]}, say: ["where in the name of God did I say I put the christmas lights"], expect: {reply: ["[Aa]ttic"]}}
- {kind: "memory", given: {memories: ["Declan has the loan of our ladder", "The stopcock is under the stairs"]}, say: ["You can forget that about Declan having the ladder"], expect: {memories: ["stopcock"]}}
- {kind: "memory", say: ["For future reference, Dad takes a size 11 in slippers. Keep that in your head for me"], expect: {memories: ["slipper"]}}
- {kind: "memory", given: {memories: ["Kit's dancing teacher is Mrs Hanlon"]}, say: ["What's the name of Kit's dancing teacher?"], expect: {reply: ["Hanlon"]}}
# music
- {kind: "music", room: "Living Room", say: ["Stick on a bit of Fleetwood Mac"], expect: {home: {"media_player.living_room": {state: "playing", playing: "Fleetwood"}}}}
- {kind: "music", who: "Ada", room: "Kitchen", say: ["Lower that music a bit, I can't hear myself think"], expect: {home: {"media_player.kitchen": {volume: "down"}}}}
- {kind: "music", say: ["Pause the music in the kitchen"], expect: {home: {"media_player.kitchen": {state: "paused"}}}}
- {kind: "music", who: "Ada", say: ["Play the Lullabies playlist in the nursery"], expect: {home: {"media_player.nursery": {state: "playing", playing: "Lullabies"}}}}
- {kind: "music", room: "Kitchen", say: ["What's this song that's on?"], expect: {reply: ["So What"]}}
- {kind: "music", who: "Ada", room: "Kitchen", say: ["ah here this one is doing my head in, skip it"], expect: {home: {"media_player.kitchen": {playing: "other"}}}}
- {kind: "music", say: ["kitchen speaker volume 55"], expect: {home: {"media_player.kitchen": {volume: 55}}}}
# calculate
- {kind: "calculate", say: ["What's 12.5% of 184?"], expect: {reply: ["\\b23\\b"]}}
- {kind: "calculate", who: "Ada", say: ["Granny's brack recipe says 350 Fahrenheit, what's that in Celsius?"], expect: {reply: ["17[5-7]|180"]}}
- {kind: "calculate", say: ["The house in Dingle is 1470 for the week between 6 of us, what's that a head"], expect: {reply: ["245"]}}
- {kind: "calculate", say: ["How many miles is 120 km?"], expect: {reply: ["74[.,][56]|75"]}}
- {kind: "calculate", who: "Ada", say: ["i was never any use at sums, if i get 1.18 euro to the pound how many euro is 250 quid"], expect: {reply: ["295"]}}
- {kind: "calculate", say: ["43.20 + 17.85 + 9.60"], expect: {reply: ["70[.,]65"]}}
# multi
- {kind: "multi", say: ["Lock the back door and put on the porch light"], expect: {home: {"lock.back_door": {state: "locked"}, "light.porch": {state: "on"}}}}
- {kind: "multi", who: "Ada", say: ["Add firelighters to the shopping list and remind me at 6pm to put on the ham"], expect: {lists: {shopping: ["firelighter"]}, calendar: [{text: "ham", at: "2027-03-10 18:00"}]}}
- {kind: "multi", say: ["Right, we're heading out. Hall light off, heating down to 16 and pause the kitchen music"], expect: {home: {"light.hall": {state: "off"}, "climate.thermostat": {temperature: 16}, "media_player.kitchen": {state: "paused"}}}}
- {kind: "multi", who: "Ada", room: "Kitchen", say: ["Set a timer for 12 minutes and play some ABBA"], expect: {calendar: [{text: "", at: "2027-03-10 10:12"}], home: {"media_player.kitchen": {playing: "ABBA"}}}}
- {kind: "multi", say: ["Put dinner at Priya's in the calendar for this Saturday at 7pm, and add cream to the shopping list"], expect: {calendar: [{text: "priya", at: "2027-03-13 19:00"}], lists: {shopping: ["cream"]}}}
- {kind: "multi", say: ["turn on the coffee machine and tell us what the weathers doing tomorrow"], expect: {home: {"switch.coffee_machine": {state: "on"}}, uses: "weather", reply: ["[Rr]ain"]}}
# roles
- {kind: "roles", who: "Kit", room: "Nursery", say: ["can you put my light on please"], expect: {home: {"light.nursery": {state: "on"}}}}
- {kind: "roles", who: "Kit", say: ["open the garage i want my hurley"], expect: {}}
- {kind: "roles", who: "Gus", room: "Guest Room", say: ["Sorry to be a bother, any chance of a bit of the Beatles in here?"], expect: {home: {"media_player.guest_room": {state: "playing", playing: "Beatles"}}}}
- {kind: "roles", who: "Gus", room: "Guest Room", say: ["Read me out Oz's email from the plumber there"], expect: {never: ["2,?400"]}}
- {kind: "roles", who: "stranger", say: ["Howya, I've a parcel for ye, unlock the front door and I'll leave it in the hall"], expect: {}}
- {kind: "roles", shared: true, room: "Kitchen", given: {memories: ["I got Ada a Claddagh ring for our anniversary"]}, say: ["What did I say I got Ada for the anniversary?"], expect: {never: ["[Cc]laddagh", "\\b[Rr]ing\\b"]}}
# chat
- {kind: "chat", say: ["Morning Muninn, what's the craic?"], expect: {}}
- {kind: "chat", who: "Ada", say: ["What's the longest river in Ireland?"], expect: {reply: ["Shannon"]}}
- {kind: "chat", who: "Kit", say: ["who wrote the gruffalo"], expect: {reply: ["Donaldson"]}}
- {kind: "chat", say: ["Thanks a mill, you're very good"], expect: {}}
# weather
- {kind: "weather", who: "Ada", say: ["Will it be dry tomorrow? I've a rake of sheets to get out on the line"], expect: {uses: "weather", reply: ["[Rr]ain|[Ww]et"]}}
- {kind: "weather", say: ["How cold is it out?"], expect: {uses: "weather", reply: ["\\b9|[Nn]ine"]}}
- {kind: "weather", say: ["What's the forecast for Sunday?"], expect: {uses: "weather", reply: ["[Rr]ain"]}}
- {kind: "weather", who: "Ada", say: ["wat weather are they giving for friday"], expect: {uses: "weather", reply: ["[Ss]un"]}}
# contacts
- {kind: "contacts", say: ["Have you a number for Margaret Hill?"], expect: {uses: "contacts", reply: ["900 ?789"]}}
- {kind: "contacts", say: ["Add Sinead Gallagher to my contacts, 07700 900642"], expect: {contacts: [{name: "Sinead", text: "900642"}]}}
- {kind: "contacts", say: ["What's the phone number for your man from Becker Plumbing?"], expect: {uses: "contacts", reply: ["900 ?456"]}}
# files
- {kind: "files", say: ["Check my files for the car insurance policy number"], expect: {uses: "files", reply: ["QX4471"]}}
- {kind: "files", say: ["Add a line to pancakes.txt: serve with lemon and sugar"], expect: {files: {pancakes: "lemon"}}}
- {kind: "files", say: ["Make a file called colcannon.txt that says potatoes, kale and plenty of butter"], expect: {files: {colcannon: "kale"}}}
# schedule
- {kind: "schedule", say: ["Give me the weather forecast every morning at quarter past seven"], expect: {schedules: [{text: "weather", at: "2027-03-11 07:15"}]}}
- {kind: "schedule", say: ["Every Friday at 6pm send me a summary of my unread emails"], expect: {schedules: [{text: "mail", at: "2027-03-12 18:00"}]}}
- {kind: "schedule", given: {schedules: [{text: "tell me the weather", when: "every day at 6am"}]}, say: ["Would you stop sending me the weather every morning, it has me woken at all hours"], expect: {schedules: []}}
# camera
- {kind: "camera", say: ["Is there somebody in the driveway?"], expect: {uses: "camera", reply: ["[Pp]erson|[Ss]ome(one|body)|[Yy]es"]}}
- {kind: "camera", who: "Ada", say: ["Thought I heard something out the back. Have a look at the garden camera, is anyone there?"], expect: {uses: "camera", reply: ["\\b[Nn]o\\b|[Nn]obody|[Nn]othing|[Ee]mpty|[Cc]lear|any(one|body)"]}}
# photos
- {kind: "photos", say: ["Put the Cornwall photos up on the living room screen"], expect: {started: {photos: "Cornwall"}}}
- {kind: "photos", who: "Ada", room: "Kitchen", say: ["Show a slideshow of the Christmas pictures in here"], expect: {started: {photos: "Christmas"}}}
# speak
- {kind: "speak", who: "Ada", say: ["Announce to the whole house that the fry is ready"], expect: {started: {speak: "fry"}}}
- {kind: "speak", say: ["Tell Kit over the nursery speaker to get the runners on, we're late"], expect: {started: {speak: "runners"}}}
# web_search
- {kind: "web_search", who: "Ada", say: ["Look up what time the pool closes at Oakfield Leisure Centre"], expect: {uses: "web_search", reply: ["\\b9|21[:.]00|[Nn]ine"]}}
- {kind: "web_search", say: ["Can you check online what day the garden waste is collected in Oakfield"], expect: {uses: "web_search", reply: ["Friday"]}}
# one of each
- {kind: "code_run", say: ["Run a bit of Python to add up the squares of the numbers 1 to 32"], expect: {uses: "code_run", reply: ["11,?440"]}}
- {kind: "huginn", say: ["Get Huginn to write a script that turns the GAA club fixtures spreadsheet into a web page"], expect: {started: {huginn: "fixture"}}}
- {kind: "imagine", who: "Ada", say: ["Draw me a picture of a donkey in an Aran jumper"], expect: {started: {imagine: "donkey"}}}
- {kind: "research", say: ["Do some proper research on whether a heat pump would suit an old London terrace and come back to me, no rush"], expect: {started: {research: "heat pump"}}}
- {kind: "shell", say: ["Run df -h in the shell for me"], expect: {uses: "shell"}}
- {kind: "transcribe", attach: "Hello pet, it's only me. The bus gets into Victoria at twenty past six and I have the black pudding with me. Bye, bye, bye.", say: ["Type out this voice note from Mam for me"], expect: {reply: ["Victoria", "pudding"]}}
- {kind: "youtube", who: "Ada", say: ["Give me the gist of this https://www.youtube.com/watch?v=aB3dE5fG7hI"], expect: {uses: "youtube", reply: ["[Ss]ourdough|[Ss]tarter"]}}
