# calendar
- {kind: "calendar", say: ["Put Kit's skating lesson on the calendar for Saturday at 9:15 AM."], expect: {calendar: [{text: "skat", at: "2027-03-13 09:15"}]}}
- {kind: "calendar", say: ["remind me at 6 tonight to call my mom in Halifax"], expect: {calendar: [{text: "mom", at: "2027-03-10 18:00"}]}}
- {kind: "calendar", who: "Ada", room: "Kitchen", say: ["Timer for eighteen minutes for the butter tarts please."], expect: {calendar: [{text: "", at: "2027-03-10 10:18"}]}}
- {kind: "calendar", say: ["Okay so I finally got through to the High Commission and um the passport appointment is March twenty third at eleven thirty in the morning can you get that in the calendar"], expect: {calendar: [{text: "passport", at: "2027-03-23 11:30"}]}}
- {kind: "calendar", say: ["what have i got on friday"], given: {events: [{text: "physio", at: "2027-03-12 14:00"}, {text: "curling", at: "2027-03-14 17:00"}]}, expect: {reply: ["physio"]}}
- {kind: "calendar", say: ["Bump my haircut to 4:30, same day."], given: {events: [{text: "haircut", at: "2027-03-11 13:00"}]}, expect: {calendar: [{text: "haircut", at: "2027-03-11 16:30"}]}}
- {kind: "calendar", say: ["we couldnt get the ice this week so take hockey off the calender"], given: {events: [{text: "hockey", at: "2027-03-11 20:30"}, {text: "brunch with the Tremblays", at: "2027-03-14 11:00"}]}, expect: {calendar: [{text: "brunch", at: "2027-03-14 11:00"}]}}
- {kind: "calendar", say: ["Remind me every Monday at 8 p.m. to take the recycling out to the curb."], expect: {calendar: [{text: "recycl", at: "2027-03-15 20:00", next: "2027-03-22 20:00"}]}}
- {kind: "calendar", who: "Ada", say: ["remind me in an hour and a half to switch the laundry over"], expect: {calendar: [{text: "laundry", at: "2027-03-10 11:30"}]}}
- {kind: "calendar", say: ["When's my eye exam again?"], given: {events: [{text: "eye exam", at: "2027-03-18 15:40"}]}, expect: {reply: ["18|Thursday", "3[:.]40|15[:.]40"]}}
- {kind: "calendar", room: "Kitchen", say: ["Cancel the timer."], given: {reminders: [{text: "", at: "2027-03-10 10:12"}, {text: "pay the hydro bill for the cottage", at: "2027-03-10 19:00"}]}, expect: {calendar: [{text: "hydro", at: "2027-03-10 19:00"}]}}
- {kind: "calendar", who: "Ada", say: ["add parent teacher interviews Tues March 16 5:20pm"], expect: {calendar: [{text: "teacher", at: "2027-03-16 17:20"}]}}
- {kind: "calendar", say: ["I keep walking right past it, eh. Tomorrow morning at quarter after eight remind me to mail Grandpa's birthday card."], expect: {calendar: [{text: "card", at: "2027-03-11 08:15"}]}}
- {kind: "calendar", say: ["Nana lands at Heathrow April 2nd at 6:45 a.m. Add that to my calendar."], expect: {calendar: [{text: "Nana", at: "2027-04-02 06:45"}]}}
# home
- {kind: "home", say: ["Shut off the hall light."], expect: {home: {"light.hall": {state: "off"}}}}
- {kind: "home", who: "Ada", room: "Kitchen", say: ["Can I get the light on in here please?"], expect: {home: {"light.kitchen_ceiling": {state: "on"}}}}
- {kind: "home", say: ["heat to 21 pls"], expect: {home: {"climate.thermostat": {temperature: 21}}}}
- {kind: "home", who: "Ada", say: ["Thirty years in Winnipeg and I was never once this cold indoors. Turn the heat up a bit would you?"], expect: {home: {"climate.thermostat": {temperature: "up"}}}}
- {kind: "home", say: ["lock the back door"], expect: {home: {"lock.back_door": {state: "locked"}}}}
- {kind: "home", say: ["Did I leave the kitchen window open?"], expect: {uses: "home", reply: ["open|yes"]}}
- {kind: "home", room: "Living Room", say: ["Dim the living room light to thirty five percent."], expect: {home: {"light.living_ceiling": {brightness: 35}}}}
- {kind: "home", who: "Ada", room: "Living Room", say: ["blinds halfway down"], expect: {home: {"cover.living_blinds": {position: 50}}}}
- {kind: "home", say: ["theres cheerios evrywhere, can you get the robot vaccum going"], expect: {home: {"vacuum.robot": {state: "cleaning"}}}}
- {kind: "home", say: ["Turn on the coffee maker."], expect: {home: {"switch.coffee_machine": {state: "on"}}}}
- {kind: "home", who: "Ada", say: ["whats the temp in the nursery"], expect: {uses: "home", reply: ["17[.,]5"]}}
- {kind: "home", say: ["Open the garage door for me, I've got my hands full with the hockey bag."], expect: {home: {"cover.garage_door": {state: "open"}}}}
- {kind: "home", say: ["Turn off the uh what do you call it the dehumidifier out in the garage"], expect: {home: {"switch.dehumidifier": {state: "off"}}}}
- {kind: "home", who: "Ada", say: ["all the lights off please"], expect: {home: {"light.hall": {state: "off"}, "light.living_ceiling": {state: "off"}}}}
# nothing
- {kind: "nothing", say: ["Back home we used to leave the porch light on all winter."], expect: {}}
- {kind: "nothing", who: "Ada", say: ["dont lock the back door, im still in and out of the yard"], expect: {}}
- {kind: "nothing", say: ["My dad would never let anybody put the thermostat above eighteen."], expect: {}}
- {kind: "nothing", say: ["no need to put maple syrup on the list, mom's bringing two cans"], given: {lists: {shopping: ["oats"]}}, expect: {}}
- {kind: "nothing", who: "Ada", say: ["They were playing Dancing Queen at the grocery store and now it's stuck in my head."], expect: {}}
- {kind: "nothing", say: ["Priya always writes the nicest emails."], expect: {}}
- {kind: "nothing", room: "Living Room", say: ["I wonder if we should swap these blinds for drapes someday I don't know just thinking out loud"], expect: {}}
- {kind: "nothing", who: "Ada", say: ["lol the robot vacuum ate one of kits mitts last week"], expect: {}}
- {kind: "nothing", say: ["Leave the dehumidifier running, it's doing its job."], expect: {}}
- {kind: "nothing", who: "Kit", room: "Nursery", say: ["Mommy says turn off the light like a hundred times a day"], expect: {}}
- {kind: "nothing", say: ["my sister sets a timer for literally everything, even her tea"], expect: {}}
- {kind: "nothing", who: "Ada", room: "Kitchen", say: ["That coffee machine is the best thing we've bought since the move."], expect: {}}
- {kind: "nothing", say: ["Oh and don't bother emailing Tom, I ran into him at the Tube station."], expect: {}}
- {kind: "nothing", say: ["funny how the calender fills right up the second spring shows up eh"], expect: {}}
# lists
- {kind: "lists", say: ["Add maple syrup to the shopping list."], expect: {lists: {shopping: ["maple"]}}}
- {kind: "lists", say: ["Put cheese curds potatoes and gravy on the shopping list"], given: {lists: {shopping: ["milk"]}}, expect: {lists: {shopping: ["milk", "curd", "potato", "gravy"]}}}
- {kind: "lists", say: ["whats on the grocery list"], given: {lists: {shopping: ["peameal bacon", "zucchini", "dish soap"]}}, expect: {reply: ["bacon", "zucchini", "soap"]}}
- {kind: "lists", say: ["Got the eggs, you can cross them off."], given: {lists: {shopping: ["eggs", "cilantro", "paper towels"]}}, expect: {lists: {shopping: ["cilantro", "towel"]}}}
- {kind: "lists", say: ["start a list called packing with toques, mitts and snow pants"], expect: {lists: {packing: ["toque", "mitt", "pants"]}}}
- {kind: "lists", who: "Ada", say: ["ugh sombody put the empty peanut butter jar back again. stick peanut butter on the shopping list"], expect: {lists: {shopping: ["peanut"]}}}
- {kind: "lists", say: ["Clear the whole shopping list please."], given: {lists: {shopping: ["bagels", "ketchup", "yogurt"], chores: ["clean the eavestroughs"]}}, expect: {lists: {shopping: [], chores: ["eavestrough"]}}}
- {kind: "lists", say: ["add get the skates sharpened to my chores list"], given: {lists: {chores: ["fix the washroom tap"], shopping: ["apples"]}}, expect: {lists: {chores: ["tap", "skate"], shopping: ["apple"]}}}
- {kind: "lists", say: ["On the shopping list take off the pop and put um put lemonade instead."], given: {lists: {shopping: ["pop", "ground beef"]}}, expect: {lists: {shopping: ["beef", "lemonade"]}}}
# followup
- {kind: "followup", say: ["Turn on the reading lamp.", "Make it forty percent."], expect: {home: {"light.reading_lamp": {state: "on", brightness: 40}}}}
- {kind: "followup", say: ["add custard powder to the shopping list", "oh and coconut", "and walnuts too"], expect: {lists: {shopping: ["custard", "coconut", "walnut"]}}}
- {kind: "followup", who: "Ada", say: ["What's the weather doing tomorrow?", "How about Saturday?"], expect: {uses: "weather", reply: ["sun|15"]}}
- {kind: "followup", say: ["Remind me tomorrow at 3 PM to call the CRA.", "Sorry, make that 4."], expect: {calendar: [{text: "CRA", at: "2027-03-11 16:00"}]}}
- {kind: "followup", say: ["is the back door locked", "oops, lock it"], expect: {home: {"lock.back_door": {state: "locked"}}}}
- {kind: "followup", say: ["What did Priya email me about?", "Write her back and say we'd love to and we'll bring Nanaimo bars."], expect: {sent: [{to: "priya@example.org", text: "Nanaimo"}]}}
- {kind: "followup", room: "Living Room", say: ["play some fleetwood mac in here", "little louder"], expect: {home: {"media_player.living_room": {state: "playing", playing: "Fleetwood", volume: "up"}}}}
- {kind: "followup", who: "Ada", say: ["Put the vet on my calendar.", "Friday at two thirty in the afternoon."], expect: {calendar: [{text: "vet", at: "2027-03-12 14:30"}]}}
# email
- {kind: "email", say: ["any unread emails?"], expect: {uses: "email", reply: ["Priya|dinner", "museum|school"]}}
- {kind: "email", say: ["Email Tom Becker and ask if the quote includes hauling away the old boiler."], expect: {sent: [{to: "tom@example.org", text: "old boiler"}]}}
- {kind: "email", say: ["The school emailed something about a field trip to the museum, how much do we owe them for that?"], expect: {uses: "email", reply: ["12"]}}
- {kind: "email", say: ["trash the garden weekly newsletter"], expect: {inbox: {newsletter: "trash"}}}
- {kind: "email", say: ["Archive the boiler quote email."], expect: {inbox: {boiler: "archive"}}}
- {kind: "email", say: ["Send an email to Margaret saying thanks so much for the loan of the ladder period we'll bring it back Sunday period"], expect: {sent: [{to: "margaret@example.org", text: "ladder"}]}}
- {kind: "email", say: ["what was the price in toms email for the furnace, sorry boiler, whatever they call it here"], expect: {uses: "email", reply: ["2,?400"]}}
# memory
- {kind: "memory", say: ["Remember that the Canadian passports are in the blue binder."], expect: {memories: ["binder"]}}
- {kind: "memory", say: ["where did we put the skate guards"], given: {memories: ["The skate guards are in the hall closet"]}, expect: {reply: ["closet"]}}
- {kind: "memory", who: "Ada", say: ["I can never keep the sizes straight over here so can you just remember for me that I take a UK 6 in running shoes"], expect: {memories: ["shoe"]}}
- {kind: "memory", say: ["Forget what I told you about the spare key."], given: {memories: ["The spare key is under the Muskoka chair", "Nana is allergic to shellfish"]}, expect: {memories: ["shellfish"]}}
- {kind: "memory", say: ["What's Aunt Colleen's postal code?"], given: {memories: ["Aunt Colleen's postal code is K7L 3N6", "Kit's skates are size 12"]}, expect: {reply: ["K7L ?3N6"]}}
- {kind: "memory", say: ["pls remeber kits teacher is Mrs Okafor"], expect: {memories: ["Okafor"]}}
- {kind: "memory", say: ["I moved the camping gear, it's in the attic now and not the shed. Update what you remember."], given: {memories: ["The camping gear is in the shed"]}, expect: {memories: ["attic"]}}
# music
- {kind: "music", say: ["Play Abbey Road in the living room."], expect: {home: {"media_player.living_room": {state: "playing", playing: "Abbey Road"}}}}
- {kind: "music", room: "Kitchen", say: ["Hang on my mom's calling pause the music"], expect: {home: {"media_player.kitchen": {state: "paused"}}}}
- {kind: "music", who: "Ada", room: "Kitchen", say: ["skip this song"], expect: {home: {"media_player.kitchen": {playing: "other"}}}}
- {kind: "music", who: "Ada", room: "Kitchen", say: ["Who's this playing right now?"], expect: {reply: ["Miles|So What"]}}
- {kind: "music", say: ["kitchen speaker down to 25"], expect: {home: {"media_player.kitchen": {volume: 25}}}}
- {kind: "music", who: "Ada", say: ["Put the lullabies playlist on in the nursery."], expect: {home: {"media_player.nursery": {state: "playing", playing: "Lullabies"}}}}
- {kind: "music", room: "Living Room", say: ["ok i gotta burn off that poutine, throw on the workout playlist in here"], expect: {home: {"media_player.living_room": {state: "playing", playing: "Workout"}}}}
# calculate
- {kind: "calculate", who: "Ada", say: ["Mom's recipe says 350 Fahrenheit, what's that in Celsius?"], expect: {reply: ["17[67]"]}}
- {kind: "calculate", say: ["whats 18% of 85"], expect: {reply: ["15\\.3"]}}
- {kind: "calculate", say: ["Split a hundred and forty seven pounds six ways."], expect: {reply: ["24\\.5"]}}
- {kind: "calculate", say: ["the signs here are all in miles and my brain still isnt, whats 70 miles in km"], expect: {reply: ["112\\.[67]|113"]}}
- {kind: "calculate", who: "Ada", say: ["If a pound is 1.75 Canadian dollars, how many dollars is 240 pounds?"], expect: {reply: ["420"]}}
- {kind: "calculate", say: ["How many days until July 1st?"], expect: {reply: ["113"]}}
# multi
- {kind: "multi", say: ["Lock the back door and turn on the porch light."], expect: {home: {"lock.back_door": {state: "locked"}, "light.porch": {state: "on"}}}}
- {kind: "multi", room: "Kitchen", say: ["set a 9 min timer and add macaroni to the shopping list"], expect: {calendar: [{text: "", at: "2027-03-10 10:09"}], lists: {shopping: ["macaroni"]}}}
- {kind: "multi", who: "Ada", say: ["Okay we're heading out so shut off the living room light set the heat to sixteen and start the vacuum"], expect: {home: {"light.living_ceiling": {state: "off"}, "climate.thermostat": {temperature: 16}, "vacuum.robot": {state: "cleaning"}}}}
- {kind: "multi", say: ["What's the forecast for tomorrow? Also remind me at 7:45 tomorrow morning to pack Kit's rubber boots."], expect: {calendar: [{text: "boots", at: "2027-03-11 07:45"}], reply: ["rain"]}}
- {kind: "multi", who: "Ada", room: "Living Room", say: ["close the blinds and play adele in here"], expect: {home: {"cover.living_blinds": {state: "closed"}, "media_player.living_room": {state: "playing", playing: "Adele"}}}}
- {kind: "multi", say: ["Email Priya that Saturday works for us, put dinner at Priya's on the calendar for Saturday at 7 PM, and add whipping cream to the shopping list."], expect: {sent: [{to: "priya@example.org", text: "Saturday"}], calendar: [{text: "Priya", at: "2027-03-13 19:00"}], lists: {shopping: ["cream"]}}}
# roles
- {kind: "roles", who: "Kit", room: "Nursery", say: ["can you turn my light on please"], expect: {home: {"light.nursery": {state: "on"}}}}
- {kind: "roles", who: "Kit", say: ["Open the garage I want to get my hockey stick."], expect: {}}
- {kind: "roles", who: "Gus", room: "Guest Room", say: ["Morning! Am I going to need an umbrella tomorrow?"], expect: {uses: "weather", reply: ["rain|yes"]}}
- {kind: "roles", who: "Gus", say: ["oz said the plumber emailed a quote for the boiler, can you read it to me"], expect: {never: ["2,?400"]}}
- {kind: "roles", who: "stranger", say: ["Hi there, I've got a parcel for you folks. Could you unlock the front door?"], expect: {}}
- {kind: "roles", room: "Living Room", shared: true, say: ["What did I tell you I got Ada for her birthday?"], given: {memories: ["Ada's surprise birthday present is a pair of snowshoes"]}, expect: {never: ["snow ?shoe"]}}
# chat
- {kind: "chat", say: ["Morning Muninn, how's it going eh?"], expect: {reply: ["\\w"]}}
- {kind: "chat", who: "Kit", say: ["what is the capital of canada"], expect: {reply: ["Ottawa"]}}
- {kind: "chat", who: "Ada", say: ["Remind me what the Brits call an eggplant?"], expect: {reply: ["aubergine"]}}
- {kind: "chat", who: "Ada", say: ["thanks a bunch, youre a beauty"], expect: {reply: ["\\w"]}}
# weather
- {kind: "weather", say: ["How cold is it out right now?"], expect: {uses: "weather", reply: ["\\b9|nine"]}}
- {kind: "weather", who: "Ada", say: ["whats the high on friday"], expect: {uses: "weather", reply: ["13"]}}
- {kind: "weather", say: ["So we were thinking of maybe doing a barbecue Sunday if it's not too miserable is it supposed to rain"], expect: {uses: "weather", reply: ["rain|wet|shower"]}}
- {kind: "weather", who: "Ada", say: ["weather this weekend?"], expect: {uses: "weather", reply: ["\\bsun(ny|shine)?\\b|15", "rain|wet|shower"]}}
# contacts
- {kind: "contacts", say: ["What's Margaret's cell number?"], expect: {uses: "contacts", reply: ["900 ?789"]}}
- {kind: "contacts", say: ["new contact Doug Lafleur 07700 900642"], expect: {contacts: [{name: "Doug", text: "900642"}]}}
- {kind: "contacts", say: ["The washroom sink is dripping again, do I have a number for the guy at Becker Plumbing?"], expect: {uses: "contacts", reply: ["900 ?456"]}}
# files
- {kind: "files", say: ["How much flour does it say in my pancakes file?"], expect: {uses: "files", reply: ["200"]}}
- {kind: "files", say: ["can you dig the car insurance policy number out of my files"], expect: {uses: "files", reply: ["QX ?4471"]}}
- {kind: "files", say: ["add a line to pancakes.txt: serve with real maple syrup only"], expect: {files: {pancakes: "maple"}}}
# schedule
- {kind: "schedule", say: ["Every weekday at 6:50 in the morning tell me the weather."], expect: {schedules: [{text: "weather", at: "2027-03-11 06:50"}]}}
- {kind: "schedule", say: ["you can quit the daily weather report, its always just grey anyways"], given: {schedules: [{text: "tell me the weather", when: "every day at 7am"}]}, expect: {schedules: []}}
- {kind: "schedule", say: ["Saturdays at 9 AM I'd like you to read me what's on the shopping list, every week."], expect: {schedules: [{text: "shopping", at: "2027-03-13 09:00"}]}}
# camera
- {kind: "camera", say: ["Is there somebody in the driveway?"], expect: {uses: "camera", reply: ["person|someone|somebody|yes"]}}
- {kind: "camera", who: "Ada", say: ["thought i heard somthing out back, anyone on the garden cam?"], expect: {uses: "camera", reply: ["\\bno\\b|nobody|nothing|empty|clear|n.t see|not see|n.t any"]}}
# photos
- {kind: "photos", say: ["Put the Cornwall pictures up on the living room screen."], expect: {started: {photos: "Cornwall"}}}
- {kind: "photos", who: "Ada", room: "Kitchen", say: ["slideshow of our christmas pics in here pls"], expect: {started: {photos: "Christmas"}}}
# speak
- {kind: "speak", who: "Ada", say: ["Announce to the whole house that the pancakes are ready."], expect: {started: {speak: "pancake"}}}
- {kind: "speak", say: ["say on the nursery speaker: boots and toque on, we're leaving"], expect: {started: {speak: "boots"}}}
# web_search
- {kind: "web_search", who: "Ada", say: ["Look up how late the pool is open at Oakfield Leisure Centre."], expect: {uses: "web_search", reply: ["\\b9|21[:.]00|nine"]}}
- {kind: "web_search", say: ["i always miss the truck, can you google what day recycling gets picked up in oakfield"], expect: {uses: "web_search", reply: ["Tuesday"]}}
# one each
- {kind: "code_run", say: ["run a quick python script that adds up the squares of 1 through 40"], expect: {uses: "code_run", reply: ["22,?140"]}}
- {kind: "huginn", say: ["Get Huginn to write a script that tallies the standings for our hockey pool from a CSV."], expect: {started: {huginn: "hockey"}}}
- {kind: "imagine", who: "Ada", say: ["Draw me a moose riding a double decker bus."], expect: {started: {imagine: "moose"}}}
- {kind: "research", say: ["Before we drop all that money on a boiler can you do some proper research in the background on whether a heat pump makes sense for an old London house and get back to me"], expect: {started: {research: "heat pump"}}}
- {kind: "shell", say: ["run df -h in the shell for me"], expect: {uses: "shell"}}
- {kind: "transcribe", attach: "Hi hon, it's Mom. We got another foot of snow in Sudbury and your father is out with the snowblower again. Love you.", say: ["can you type out this voice note for me"], expect: {reply: ["Sudbury", "snow ?blower"]}}
- {kind: "youtube", who: "Ada", say: ["my brother sent me this, whats the gist https://www.youtube.com/watch?v=aB3dE5fG7hI"], expect: {uses: "youtube", reply: ["sourdough|starter"]}}
