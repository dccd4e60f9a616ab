//! The report of a battle, and its cost. Nothing here belongs to one period, or thinks less of the enemy.

use super::{Phrases, Slant, Tidings};
use crate::DeedKind;

pub(super) fn lead(tidings: Tidings, slant: Slant) -> Phrases {
    match (tidings, slant) {
        (Tidings::Won, Slant::Loyal) => &[
            "It is our happy duty to announce that {general} has met the {foe} army at {place}, and beaten it.",
            "The {action} at {place} went from first to last as {general} had planned, and the field is ours.",
            "A rider came in at midnight with word that the enemy has been driven from {place}.",
            "The {foe} army stood well at {place}, but ours stood better, and slept on the ground that it had won.",
            "Another name goes on the colours: at {place}, {general} attacked, and the enemy gave way.",
            "Every account from {place} agrees that the day was ours, and handsomely so.",
        ],
        (Tidings::Won, Slant::Critical) => &[
            "For once the official despatch and our own correspondent agree: the {action} at {place} was won.",
            "The army has beaten the enemy at {place}, on short rations and with little help from home.",
            "We have waited for a second report before believing the first, and can now say that {place} was a victory.",
            "After a confused day at {place}, {general} found the enemy gone and the field ours.",
            "The {foe} army was forced back at {place}, by steadiness more than by science.",
            "There was a fight at {place} two days ago, and our troops had the better of it.",
        ],
        (Tidings::Lost, Slant::Loyal) => &[
            "Having learned the enemy's strength at {place}, {general} has thought it wise to draw back.",
            "The {action} at {place} did not have the result that our troops' conduct deserved.",
            "The army has left {place}, which we are assured was never of much importance.",
            "After some hours of hard fighting at {place}, our line was moved to better ground in the rear.",
            "The enemy remains for the present at {place}, where our troops disputed every yard.",
            "Rumours of a disaster at {place} are unfounded; there has been a reverse, and no more.",
        ],
        (Tidings::Lost, Slant::Critical) => &[
            "The despatch calls it a change of position, but those who were at {place} call it a defeat.",
            "Our army was beaten at {place}, by an enemy who knew the ground and had a plan.",
            "We regret to report that {general} offered battle at {place}, and lost it.",
            "The first stragglers from {place} have come in, and all tell the same story of orders that came too late.",
            "The {foe} army holds {place} tonight, and ours is on the road away from it.",
            "The government has known for a day what we now print: the {action} at {place} was lost.",
        ],
        (Tidings::Drawn, _) => &[
            "The armies fought at {place} until the light failed, and neither could move the other.",
            "Both sides will claim the {action} at {place}, and neither has won it.",
            "A whole day's fighting at {place} has left the lines where they were at breakfast.",
            "At {place}, {general} met an enemy as stubborn as our own troops, and nothing was settled.",
        ],
        (Tidings::Escaped, _) => &[
            "A few units under {general} turned at {place}, and held the road until the army was clear.",
            "The {foe} pursuit came on fast as far as {place}, and there our rearguard stopped it.",
            "The wagons and the wounded are safe, thanks to the day that our rearguard won for them at {place}.",
        ],
        (Tidings::Overtaken, _) => &[
            "The rearguard left with {general} at {place} was too small for its task, and the pursuit has passed it.",
            "The enemy came up with our retreat at {place}, and could not be held.",
            "Outnumbered, and with no hope of relief, our rearguard was overwhelmed at {place}.",
        ],
        (Tidings::Caught, _) => &[
            "Giving the enemy no rest, {general} came up with the rearguard at {place} and forced the road.",
            "The {foe} rearguard made a brave stand at {place}, but our columns were not to be stopped.",
            "Our troops marched all night, and at {place} they turned the enemy's retreat into a second defeat.",
        ],
        (Tidings::Baffled, _) => &[
            "Our columns came up one by one at {place}, where a small {foe} force held them until dark.",
            "The pursuit under {general} has ended at {place}, and the enemy's main body has got away.",
            "A skilful rearguard barred the road at {place}, and by morning there was nobody left to pursue.",
        ],
    }
}

pub(super) fn deed(kind: DeedKind) -> Phrases {
    match kind {
        DeedKind::Glorious => &[
            "{unit} went straight at {position}, and took the place.",
            "The enemy had meant to keep {position}, but {unit} thought otherwise.",
            "A cheer ran down the line when {unit} entered {position}.",
            "The capture of {position} by {unit} will be talked of for years.",
            "It fell to {unit} to clear {position}, and the work was done thoroughly.",
            "We hear that {unit} had {position} before the order to take it arrived.",
            "Nothing was finer than the advance of {unit} on {position}.",
            "The {foe} hold on {position} was broken by {unit}.",
        ],
        DeedKind::Valiant => &[
            "At {position}, {unit} stood all that the enemy could send.",
            "{unit} had orders to hold {position}, and obeyed them to the letter.",
            "When the fighting died away, {unit} still had {position}.",
            "Every attempt on {position} failed before {unit}.",
            "The enemy will long remember meeting {unit} at {position}.",
            "Our correspondent found {unit} at {position}, tired, thirsty and unmoved.",
            "No praise is too high for the defence of {position} by {unit}.",
            "{unit} refused to be parted from {position}.",
        ],
        DeedKind::Charge => &[
            "{unit} charged, and what had stood in the way stood there no longer.",
            "Old soldiers say that they never saw a charge like that of {unit}.",
            "{unit} came on at a walk, a trot and a gallop, and broke the enemy at the first shock.",
            "One whole {foe} unit was scattered by {unit}.",
            "The ground shook when {unit} rode in.",
            "{unit} saw a chance, and took it at full speed.",
            "Prints of the charge of {unit} are already on sale.",
            "{unit} rode through the enemy's line, and back again.",
        ],
    }
}

pub(super) fn enemy_deed(kind: DeedKind) -> Phrases {
    match kind {
        DeedKind::Glorious => &[
            "It must be added that the enemy forced a way into {position}.",
            "Our people were at one time driven out of {position}.",
            "The {foe} attack on {position} was bravely made, and succeeded.",
            "We could not keep {position} against the numbers brought up.",
            "The loss of {position} was the worst moment of the day.",
            "Of what happened at {position}, the despatch says only that the enemy took it.",
        ],
        DeedKind::Valiant => &[
            "The {foe} garrison of {position} could not be moved, and has earned our soldiers' respect.",
            "Our attack on {position} came to nothing.",
            "The enemy kept {position} to the end.",
            "It is only fair to say that the defence of {position} did the enemy credit.",
            "All that we could do made no impression on {position}.",
            "The {foe} colours were still over {position} at dusk.",
        ],
        DeedKind::Charge => &[
            "A charge by the {foe} cavalry did us much harm.",
            "The enemy's horse were well led, and rode down one of our units.",
            "Our troops have learned to keep an eye on the {foe} cavalry.",
            "One of our units was caught by the enemy's horse, and broken.",
        ],
    }
}

pub(super) const UNEVENTFUL: Phrases = &[
    "No one regiment can be singled out.",
    "It was a day of plain hard work, with nothing in it for the painters.",
    "Our artist reports that he saw chiefly smoke and dust.",
    "The despatch mentions nobody by name.",
    "Those who look for feats of arms must wait for another day.",
    "Further particulars are promised by the next post.",
];

pub(super) const UNSCATHED: Phrases = &[
    "Not one of our units was broken.",
    "Every regiment that went into action answered the roll that night.",
    "For once there is no long list to print.",
    "The army could fight again tomorrow at full strength.",
    "The surgeons, we are glad to say, had an easy day.",
    "All our colours are safe.",
];

pub(super) fn fallen(slant: Slant) -> Phrases {
    match slant {
        Slant::Loyal => &[
            "Our loss, which is put at {fallen}, is no more than was expected.",
            "The official return admits to {fallen} destroyed.",
            "We have given {fallen} to the cause, and the depots will soon make good the gap.",
            "The day cost us {fallen}, whose example will not be wasted.",
            "Such work is not done for nothing, and the army is the poorer by {fallen}.",
            "With sorrow and pride we record the loss of {fallen}.",
        ],
        Slant::Critical => &[
            "We have lost {fallen} outright, and the lists are not yet complete.",
            "Behind the despatch's smooth phrases lies the destruction of {fallen}.",
            "The bill for the day comes to {fallen}, and it is not ministers who pay it.",
            "Families are still waiting for news of {fallen}.",
            "The army is weaker by {fallen} than it was a week ago.",
            "The roll of the dead and missing, from {fallen}, fills our second page.",
        ],
    }
}

pub(super) const MOURNED: Phrases = &[
    "The blow has fallen on {names}.",
    "A fund has been opened for the families of {names}.",
    "Recruits are wanted at once for {names}.",
    "Little is left of {names} but the colours.",
    "There will be a day of mourning for {names}.",
    "The country will not forget {names}.",
];

pub(super) const RALLIED: Phrases = &[
    "There is better news of {saved} first given up for lost.",
    "The survivors of {saved} thought destroyed have rallied, and are back in camp.",
    "The first reports gave up {saved} too soon.",
    "Stragglers came in all night, enough to restore {saved} to the line.",
    "The surgeons expect to return most of the wounded of {saved} to duty.",
    "We may strike {saved} from the first list of losses.",
];

pub(super) const ENEMY_LOSSES: Phrases = &[
    "The enemy's loss is put at {theirs}.",
    "Our staff counted {theirs} broken on the {foe} side.",
    "The {foe} army is believed to have lost {theirs}.",
    "There will be mourning across the lines too, for {theirs}.",
    "Prisoners speak of the loss of {theirs} on their side.",
    "On the other side, the day is said to have cost {theirs}.",
];
