//! What a newspaper thinks. `won` is None after a draw. A verdict knows nothing of earlier battles, and a mood nothing
//! of this one, or of which way opinion has moved.

use super::{Phrases, Slant};

pub(super) fn verdict(won: Option<bool>, slant: Slant) -> Phrases {
    match (won, slant) {
        (Some(true), Slant::Loyal) => &[
            "We always said that {general} was the right choice.",
            "Those who doubted the government may now care to apologise.",
            "No honour would be too great for {general}.",
            "A good cause and a good army have had their reward.",
            "Let the news be read with attention in the councils of {them}.",
            "This is what comes of patience, and of trusting those who lead us.",
        ],
        (Some(true), Slant::Critical) => &[
            "We give {general} due credit, and the rank and file a good deal more.",
            "Winning battles is not a policy.",
            "This would be an excellent moment to offer terms.",
            "Ministers will take the credit, though none was seen near {place}.",
            "We rejoice with everyone else, and still wish to see the accounts.",
            "The soldiers have done their part, and it is time that their pay arrived.",
        ],
        (Some(false), Slant::Loyal) => &[
            "This is no time for reproaches, and {general} has our full confidence.",
            "Wars are not decided in an afternoon.",
            "Those who spread alarm do the work of {them} for nothing.",
            "The lessons of {place} are already being studied.",
            "Our people have borne worse than this, and been the stronger for it.",
            "We understand that the plan of campaign is not affected.",
        ],
        (Some(false), Slant::Critical) => &[
            "Is {general} really the best that can be found?",
            "We ask for an inquiry, and expect to be told that it is not the time.",
            "The troops deserve better leaders than they have been given.",
            "We were promised a short war, and an enemy who would not fight.",
            "Somebody chose that ground, and the country has a right to know who.",
            "A few more days like {place}, and ministers will have run out of excuses.",
        ],
        (None, _) => &[
            "Nothing has been settled, except that both sides can fight.",
            "It will all have to be done again.",
            "We hope that {general} knows what is to come next.",
            "Neither capital has any reason to light its windows.",
            "A drawn battle pleases nobody but the contractors.",
            "We have not been beaten, and that is the most that can be said.",
        ],
    }
}

pub(super) const EAGER: Phrases = &[
    "The country is behind the war, and says so in every street.",
    "With support at {opinion}, the government may ask for what it likes.",
    "The public is in good heart, and means to see it through.",
    "The war loan was taken up in a morning.",
    "Nobody we meet has any thought but of going on.",
    "The depots have more volunteers than they can feed.",
    "Every shop window has its portrait of a general.",
    "The peace party could hold its meetings in a cab.",
    "The new war tax has passed without a division.",
    "Half the country is knitting for the other half.",
    "The theatres close each night with the anthem, and nobody leaves early.",
    "Children play at soldiers in every square, and none will be the enemy.",
];

pub(super) const DOUBTFUL: Phrases = &[
    "The country is of two minds, and the next battle may decide it.",
    "Support for the war stands at {opinion}, which is enough for now.",
    "People still read the despatches first, but they turn next to the price of food.",
    "The public is patient, and should not be thought to be more than that.",
    "In the markets one hears the war defended and cursed in about equal measure.",
    "The country would like to be told how all this is to end.",
    "The war loan is filling, but slowly.",
    "Our letters run about evenly for going on and for giving up.",
    "The flags are still out, though some have not been washed lately.",
    "Ministers are neither cheered nor hooted in the street.",
    "Volunteers still come in, and ask more questions than they did.",
    "The public has not made up its mind, and will not be hurried.",
];

pub(super) const WEARY: Phrases = &[
    "The word peace is now spoken aloud where it used to be whispered.",
    "With support at only {opinion}, no government can go on for long.",
    "The recruiting parties come back from the villages alone.",
    "There were crowds outside the council last night, and they had not come to cheer.",
    "The country has very little left to give.",
    "It is said that envoys have been told to keep their bags packed.",
    "Nobody can be found to take up the war loan.",
    "A petition for peace is going from door to door.",
    "The bands play, and the people keep their hats on.",
];

pub(super) fn peace(won: Option<bool>) -> Phrases {
    match won {
        Some(true) => &[
            "Our people kept their resolve the longer, and the terms offered by {them} show it.",
            "We have what we fought for, and can afford to be generous to {them}.",
            "The peace was won at home as much as in the field.",
        ],
        Some(false) => &[
            "The terms set by {them} are hard, but they are the best that could be had.",
            "It was at home, and not in the field, that the war was lost.",
            "We have lost the war, and must now see what can be made of the peace.",
        ],
        None => &[
            "The frontier is where it was, and both sides are the poorer.",
            "The terms could have been had for the asking before a shot was fired.",
            "Neither people would give way, and neither could go on.",
        ],
    }
}

pub(super) const HOMECOMING: Phrases = &[
    "The regiments are expected home within the month.",
    "Let the names of the dead, on both sides, be kept.",
    "Prisoners are to be exchanged at {place}.",
    "May it be long before this newspaper needs a correspondent with the army again.",
];
