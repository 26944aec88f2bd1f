//! The one list of the games.

/// Makes [`GameId`] and `with_game!` from the list below. `$d` is a dollar sign for the inner macro.
macro_rules! list_games {
    ($d:tt $($folder:ident::$game:ident),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum GameId { $($game),* }

        impl GameId {
            pub const ALL: &[Self] = &[$(Self::$game),*];

            /// The game's name in commands, records and files.
            pub const fn key(self) -> &'static str {
                match self { $(Self::$game => stringify!($folder)),* }
            }
        }

        /// `with_game!(id, G => expression)` evaluates the expression with `G` as that game's type.
        macro_rules! with_game {
            ($d id:expr, $d alias:ident => $d body:expr) => {
                match $d id {
                    $($crate::games::GameId::$game => {
                        type $d alias = $crate::games::$folder::$game;
                        $d body
                    })*
                }
            };
        }
        pub(crate) use with_game;
    };
}

list_games! { $
    gin::Gin,
    hearts::Hearts,
    thirteen::Thirteen,
    doudizhu::Doudizhu,
    holdem::Holdem,
}

impl GameId {
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.key() == key)
    }
}
